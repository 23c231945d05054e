<!-- The profile menu at the foot of the sidebar. -->
<script lang="ts"></script>
