<!-- The preview dialog of a proposed change. -->
<script lang="ts"></script>
