<!-- Two panes side by side. One has a width that the user can change; the other takes the rest. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { preferences } from "../lib/preferences.svelte";
  import Resizer from "./Resizer.svelte";

  interface Props {
    /** The name under which the width is remembered. */
    name: string;
    side?: "start" | "end";
    initial: number;
    min?: number;
    /** The least width of the pane that takes the rest. */
    minRest?: number;
    start: Snippet;
    end: Snippet;
  }

  let { name, side = "end", initial, min = 260, minRest = 360, start, end }: Props = $props();

  let width = $state(window.innerWidth);
  const max = $derived(Math.max(min, width - minRest));
  let size = $derived(Math.min(max, preferences.current.panes[name] ?? initial));
  const sized = $derived(`0 0 ${size}px`);
</script>

<div class="split" bind:clientWidth={width}>
  <div class="pane" style:flex={side === "start" ? sized : 1}>{@render start()}</div>
  <Resizer {name} {side} bind:size {min} {max} />
  <div class="pane" style:flex={side === "end" ? sized : 1}>{@render end()}</div>
</div>

<style>
  .split {
    display: flex;
    flex: 1;
    height: 100%;
    min-height: 0;
  }
  .pane {
    display: flex;
    flex-direction: column;
    min-width: 0;
    height: 100%;
  }
</style>
