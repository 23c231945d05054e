<!-- The what-if switches, in the right pane of Loads. -->
<script lang="ts"></script>
