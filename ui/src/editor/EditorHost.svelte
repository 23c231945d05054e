<!-- The editor of the file in navigation.file. -->
<script lang="ts"></script>
