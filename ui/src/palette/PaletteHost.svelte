<!-- Search and commands, while navigation.paletteOpen is set. -->
<script lang="ts"></script>
