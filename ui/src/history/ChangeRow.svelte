<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { HistoryRow } from "../bindings/HistoryRow";
  import Badge from "../kit/Badge.svelte";
  import { formatAgo } from "../lib/format";
  import { t } from "../lib/i18n.svelte";
  import { shortPath } from "../lib/paths.svelte";
  import { titleOf } from "../preview/propose.svelte";

  let { row, selected, onselect }: { row: HistoryRow; selected: boolean; onselect: () => void } =
    $props();

  const Glyph = $derived({ do: Pencil, undo: Undo, redo: Redo }[row.action.kind]);
</script>

<button data-change aria-current={selected} onclick={onselect}>
  <span class="icon muted"><Glyph size={14} /></span>
  <span class="title">
    <span class="truncate">{titleOf(row)}</span>
    {#if row.undone && row.action.kind === "do"}<Badge>{t("history-undone")}</Badge>{/if}
    {#if row.interrupted}<Badge tone="warning">{t("history-interrupted")}</Badge>{/if}
  </span>
  <span class="small muted truncate">
    {formatAgo(row.time)} · {row.files.slice(0, 4).map(shortPath).join(", ")}
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1px 10px;
    width: calc(100% - 24px);
    margin: 1px 12px;
    padding: 7px 10px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--bg-hover);
  }
  button[aria-current="true"] {
    background: var(--bg-selected);
  }
  .icon {
    grid-row: span 2;
    padding-top: 2px;
  }
  .title {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 500;
  }
</style>
