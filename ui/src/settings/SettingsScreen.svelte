<!-- The settings that decide loading, and profiles. -->
<script lang="ts"></script>
