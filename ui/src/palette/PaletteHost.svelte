<script lang="ts">
  import { navigation } from "../lib/navigation.svelte";
  import Palette from "./Palette.svelte";
</script>

{#if navigation.paletteOpen}<Palette />{/if}
