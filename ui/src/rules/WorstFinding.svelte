<!-- The worst finding on an item, in words. Its icon opens them all. -->
<script lang="ts">
  import FindingMark from "../checks/FindingMark.svelte";
  import { LOOKS } from "../checks/severity";
  import { say, t } from "../lib/i18n.svelte";
  import { findingsOn } from "./findings";
  import type { Item } from "./items";

  let { item }: { item: Item } = $props();

  const found = $derived(findingsOn(item));
  // The index's lines have no cards, so what is said of one would point at nothing.
  const words = $derived(
    item.scope === "auto" && item.kind === "file" && !found[0].whole_file
      ? t("board-index-findings", { count: found.length })
      : say(found[0].message),
  );
</script>

{#if found.length > 0}
  <div class="finding" data-tone={LOOKS[found[0].severity].tone}>
    <FindingMark findings={found} text="" />
    <p class="small">{words}</p>
  </div>
{/if}

<style>
  .finding {
    display: flex;
    align-items: flex-start;
    gap: 2px;
    margin: 2px 0 0 -4px;
    font-weight: 400;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    color: var(--tone);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
