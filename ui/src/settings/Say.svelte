<!-- One layer's say in a setting, and whether it counts. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Origin } from "../bindings/Origin";
  import type { Standing } from "../bindings/Standing";
  import { word } from "../lib/i18n.svelte";
  import Source from "./Source.svelte";

  interface Props {
    origin: Origin;
    standing: Standing;
    value?: string;
    onremove?: () => void;
  }

  let { origin, standing, value, onremove }: Props = $props();

  const counts = $derived(standing.kind === "in-force");
</script>

<Source {origin} {onremove}>
  {#if value !== undefined}<code class={{ lost: !counts }}>{value}</code>{/if}
  <span class={["standing small", standing.kind]} data-standing={standing.kind}>
    {#if counts}<Check size={12} />{/if}{word("standing", standing)}
  </span>
</Source>

<style>
  .lost {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .standing {
    color: var(--warning);
  }
  .standing :global(svg) {
    margin-right: 3px;
    vertical-align: -2px;
  }
  .in-force {
    color: var(--success);
  }
  .overridden {
    color: var(--text-muted);
  }
</style>
