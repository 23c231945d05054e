<!-- One row of a column. The column handles its pointer and key events. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import type { Attachment } from "svelte/attachments";
  import { drag } from "../drag/drag.svelte";
  import { t } from "../lib/i18n.svelte";
  import type { Board } from "./board.svelte";
  import CardNotes from "./CardNotes.svelte";
  import CardText from "./CardText.svelte";
  import Composer from "./Composer.svelte";
  import type { Draft } from "./drafts.svelte";
  import FileLabel from "./FileLabel.svelte";
  import Inline from "./Inline.svelte";
  import { isCard, type Item } from "./items";
  import WorstFinding from "./WorstFinding.svelte";

  interface Props {
    board: Board;
    item: Item;
    index: number;
    /** Set on the row that has the cursor. */
    cursor?: Attachment;
    /** The draft that replaces this item, or that goes below it. */
    draft?: Draft;
  }

  let { board, item, index, cursor, draft }: Props = $props();

  const shape = $derived(isCard(item) ? "card" : item.kind === "row" ? item.row.kind : "file");
  const isSelected = $derived(board.selection.has(item.key));
  const isCarried = $derived(board.carriedKeys.has(item.key));
  const isDimmed = $derived(
    item.file.verdict === "not-loaded" || (item.kind === "topic" && item.topic.reach !== "listed"),
  );
</script>

<div
  role="row"
  class={["row", `of-${shape}`, { first: index === 0 }]}
  aria-rowindex={index + 1}
  aria-selected={isSelected}
  data-gap={board.gap?.key === item.key ? board.gap.side : undefined}
>
  <div role="gridcell" id="board-{item.scope}-{index}" {@attach cursor}>
    {#if !draft?.replaces}
      <div
        class={[
          "item",
          shape,
          { dimmed: isDimmed, chosen: isCarried, lifted: isCarried && drag.source },
        ]}
        data-item={shape}
        data-level={item.kind === "row" && shape === "heading" ? item.row.number : undefined}
        data-card={shape === "card" ? "" : undefined}
        data-cursor={cursor ? "" : undefined}
      >
        {#if item.kind === "file"}
          <FileLabel {board} {item} />
        {:else}
          {#if item.kind === "row"}<CardText row={item.row} />{:else}<p>
              <Inline text={item.topic.summary} />
            </p>{/if}
          <CardNotes {item} />
        {/if}
        <WorstFinding {item} />
        <button
          class="more"
          tabindex="-1"
          aria-label={t("app-more")}
          aria-haspopup="menu"
          data-more
        >
          <Ellipsis size={14} />
        </button>
      </div>
    {/if}
    {#if draft}<Composer {board} {draft} place={item} />{/if}
  </div>
</div>

<style>
  .row {
    position: relative;
    padding: 3px var(--row-end, 8px) 3px 8px;
  }
  .of-file {
    padding-block: 10px 0;
  }
  .of-file.first,
  .of-lead-in,
  .of-table-header {
    padding-block: 2px 0;
  }
  .of-heading {
    padding-block: 4px 0;
  }
  .row[data-gap]::after {
    position: absolute;
    inset-inline: 8px;
    z-index: 1;
    height: 2px;
    border-radius: 1px;
    background: var(--tone);
    content: "";
  }
  .row[data-gap="before"]::after {
    top: -1px;
  }
  .row[data-gap="after"]::after {
    bottom: -1px;
  }
  .item {
    position: relative;
    padding: 1px 3px;
    border-radius: var(--radius-small);
    overflow-wrap: anywhere;
    cursor: grab;
    user-select: none;
    -webkit-user-select: none;
  }
  /* No shadow: without a GPU, blurring one for each card takes a quarter of a frame. */
  .card {
    display: grid;
    gap: 2px;
    padding: 6px 9px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg-raised);
  }
  .card:hover {
    border-color: var(--border-strong);
  }
  .heading {
    color: var(--text-muted);
    font-size: var(--text-small);
    font-weight: 600;
  }
  .heading[data-level="1"] {
    font-size: 14px;
  }
  .heading:is([data-level="1"], [data-level="2"]):not(.dimmed) {
    color: var(--text);
  }
  .lead-in,
  .table-header {
    color: var(--text-muted);
    font-size: var(--text-small);
  }
  .dimmed {
    color: var(--text-muted);
  }
  .card.dimmed,
  .card.lifted {
    border-color: var(--border-strong);
    border-style: dashed;
    background: none;
  }
  .item.chosen:not(.lifted) {
    border-color: var(--accent);
    background: var(--bg-selected);
  }
  .lifted {
    opacity: 0.5;
  }
  :global(body:not([data-dragging]) [role="grid"]:focus) [data-cursor] {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .more {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    padding: 2px 4px;
    border: 1px solid var(--border);
    border-radius: var(--radius-small);
    background: var(--bg-raised);
    color: var(--text-muted);
    opacity: 0;
  }
  .card .more {
    top: 4px;
    right: 4px;
  }
  :global(body:not([data-dragging])) .item:hover .more {
    opacity: 1;
  }
</style>
