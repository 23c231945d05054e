<!-- What follows the pointer during a drag. -->
<script lang="ts"></script>
