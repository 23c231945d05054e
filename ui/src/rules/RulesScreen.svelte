<!-- The Rules screen. -->
<script lang="ts"></script>
