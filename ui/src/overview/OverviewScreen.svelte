<!-- The All projects screen. -->
<script lang="ts"></script>
