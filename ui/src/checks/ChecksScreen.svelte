<!-- The Checks screen. -->
<script lang="ts"></script>
