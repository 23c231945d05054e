<!-- The card that follows the pointer during a drag. -->
<script lang="ts">
  import Badge from "../kit/Badge.svelte";
  import { t } from "../lib/i18n.svelte";
  import { isMac } from "../lib/shortcuts";
  import { drag } from "./drag.svelte";

  const WIDTH = 240;
  const HEIGHT = 110;

  const left = $derived(Math.min(drag.x + 12, innerWidth - WIDTH - 8));
  const top = $derived(drag.y + HEIGHT > innerHeight ? drag.y - HEIGHT : drag.y + 12);
  const cursor = $derived(drag.drop && drag.copy ? "copy" : "grabbing");

  $effect(() => {
    if (!drag.source) return;
    document.body.dataset.dragging = cursor;
    return () => delete document.body.dataset.dragging;
  });
</script>

{#if drag.source}
  {const { label, count = 1, canCopy } = $derived(drag.source)}
  <div class="ghost" data-ghost style:width="{WIDTH}px" style:translate="{left}px {top}px">
    {#if count > 1}<span class="count"><Badge pill tone="accent">{count}</Badge></span>{/if}
    <p class="label">{label}</p>
    {#if drag.drop}<p class="hint small">{drag.drop.hint}</p>{/if}
    <p class="muted small">
      {drag.drop && canCopy && !drag.copy
        ? t("drag-copy-key", { key: isMac ? "⌥" : "Ctrl" })
        : t("drag-cancel")}
    </p>
  </div>
{/if}

<style>
  .ghost {
    position: fixed;
    top: 0;
    left: 0;
    z-index: var(--layer-drag);
    padding: 7px 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--bg-raised);
    box-shadow: var(--shadow-large);
    overflow-wrap: anywhere;
    pointer-events: none;
    rotate: -1.5deg;
    will-change: translate;
  }
  .label {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .hint {
    margin-top: 3px;
    color: var(--accent);
    font-weight: 500;
  }
  .count {
    position: absolute;
    top: -10px;
    right: -8px;
  }
  :global(body[data-dragging] *) {
    cursor: grabbing !important;
  }
  :global(body[data-dragging="copy"] *) {
    cursor: copy !important;
  }
</style>
