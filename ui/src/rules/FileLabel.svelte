<!-- The line above a file's cards: its name, and when it loads. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { say, t, word } from "../lib/i18n.svelte";
  import { shortPath } from "../lib/paths.svelte";
  import type { Board } from "./board.svelte";
  import { labelOf, loadingNote, type FileItem } from "./items";

  let { board, item }: { board: Board; item: FileItem } = $props();

  const { file, fill } = $derived(item);
  const isFolded = $derived(board.isFolded(file));
  const name = $derived(labelOf(item, board.mainFileOf(item.scope)));
  const note = $derived(
    fill && file.verdict !== "not-loaded"
      ? t("board-index-fill", { lines: fill.lines, limit: fill.line_limit })
      : loadingNote(file),
  );
  const why = $derived(word("reason", file.reason));
  const cutAt = $derived(file.outline?.cut_at);
</script>

<div class="label" title="{shortPath(file.path)}&#10;{why}">
  <button
    tabindex="-1"
    aria-label={t("board-fold", { name })}
    aria-expanded={!isFolded}
    onclick={() => board.fold(file)}
  >
    {#if isFolded}<ChevronRight size={13} />{:else}<ChevronDown size={13} />{/if}
  </button>
  <span class="name">
    <span class="path truncate"><bdi>{name}</bdi></span>
    {#if note}<span class="truncate">{note}</span>{/if}
    {#if isFolded}<span>{t("board-rules", { count: item.cards })}</span>{/if}
  </span>
</div>
{#if !isFolded}
  {#if file.verdict === "not-loaded"}
    <p class="why" title={why}>{why}</p>
  {:else if file.locked}
    <p>{say(file.locked)}</p>
  {/if}
  {#if cutAt}<p>{t("board-cut", { line: cutAt })}</p>{/if}
{/if}

<style>
  .label {
    display: flex;
    align-items: flex-start;
    gap: 2px;
    margin-left: -3px;
    color: var(--text-muted);
  }
  button {
    display: flex;
    padding-block: 2px;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    column-gap: 8px;
    min-width: 0;
    font-size: 11.5px;
  }
  /* A long path loses its start, not its name. */
  .path {
    direction: rtl;
    font-family: var(--font-mono);
    font-variant-ligatures: none;
  }
  p {
    padding-left: 12px;
    color: var(--text-muted);
    font-size: 11.5px;
  }
  .why {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
