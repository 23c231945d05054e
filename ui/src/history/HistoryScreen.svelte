<!-- The History screen. -->
<script lang="ts"></script>
