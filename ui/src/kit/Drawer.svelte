<!-- A resizable pane that lies over the right side of the current screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { preferences } from "../lib/preferences.svelte";
  import Resizer from "./Resizer.svelte";

  interface Props {
    name: string;
    label: string;
    initial?: number;
    children: Snippet;
  }

  let { name, label, initial = 620, children }: Props = $props();

  let windowWidth = $state(window.innerWidth);
  let size = $derived(preferences.current.panes[name] ?? initial);
</script>

<svelte:window bind:innerWidth={windowWidth} />

<section class="drawer" aria-label={label} style:width="{size}px">
  <Resizer {name} side="end" bind:size min={360} max={windowWidth - 200} />
  <div class="content">{@render children()}</div>
</section>

<style>
  .drawer {
    position: absolute;
    inset: 0 0 0 auto;
    z-index: var(--layer-drawer);
    display: flex;
    max-width: 100%;
    background: var(--bg);
    box-shadow: -8px 0 24px -8px var(--shadow-color);
  }
  .content {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
