<!-- The number on the Checks tab. -->
<script lang="ts"></script>
