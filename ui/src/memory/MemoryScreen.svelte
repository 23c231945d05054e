<!-- The Memory screen. -->
<script lang="ts"></script>
