<!-- The Repeated rules screen. -->
<script lang="ts"></script>
