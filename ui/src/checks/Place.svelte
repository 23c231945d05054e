<!-- `path:line`, which opens the editor there. -->
<script lang="ts">
  import type { FindingSpot } from "../bindings/FindingSpot";
  import { fileName, shortPath } from "../lib/paths.svelte";
  import { canShow, show } from "./actions.svelte";

  let { spot, onshow }: { spot: FindingSpot; onshow?: () => void } = $props();

  const short = $derived(shortPath(spot.path));
  /** The folder name that Claude Code makes of a project's path is too long to read. */
  const path = $derived(
    /[\\/]projects[\\/][^\\/]+[\\/]memory[\\/][^\\/]+$/.test(short)
      ? `memory/${fileName(short)}`
      : short,
  );
  const label = $derived(spot.whole_file ? path : `${path}:${spot.line}`);

  function open(): void {
    onshow?.();
    show(spot);
  }
</script>

{#if canShow(spot)}
  <button class="mono" title={spot.path} onclick={open}>{label}</button>
{:else}
  <span class="mono" title={spot.path}>{label}</span>
{/if}

<style>
  button {
    min-height: 24px;
    color: var(--accent);
    text-align: start;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
