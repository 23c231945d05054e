<!-- The latest conversation compared with now, in Loads. -->
<script lang="ts"></script>
