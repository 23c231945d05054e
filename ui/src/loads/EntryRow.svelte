<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CornerDownRight from "@lucide/svelte/icons/corner-down-right";
  import Scissors from "@lucide/svelte/icons/scissors";
  import { parts } from "../frame/parts";
  import Lazy from "../kit/Lazy.svelte";
  import ScopeChip from "../kit/ScopeChip.svelte";
  import { formatTokens } from "../lib/format";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";
  import { entryName, isEditable } from "./entries";
  import type { FileRow } from "./rows";

  let { row, selected, onselect }: { row: FileRow; selected: boolean; onselect: () => void } =
    $props();

  const { entry, verdict, triggered } = $derived(row);
  const loads = $derived(verdict !== "not-loaded");
  const depth = $derived(loads ? entry.depth : 0);
</script>

<div class={["row", { selected }]} data-entry={entry.path} data-verdict={verdict}>
  <ScopeChip scope={entry.scope} />
  <div class="words" style:padding-left="{Math.max(0, depth - 1) * 16}px">
    <button
      aria-current={selected || undefined}
      title={entry.path}
      data-select
      onfocus={onselect}
      onclick={onselect}
      ondblclick={() => isEditable(entry) && navigation.edit(entry.path)}
    >
      {#if depth > 0}<span class="branch muted"><CornerDownRight size={13} /></span>{/if}
      <code>{entryName(entry)}</code>
    </button>
    {#if triggered}
      <span class="note small" data-tone="success">
        <CircleCheck size={12} />{t("loads-triggered", { reason: word("reason", entry.reason) })}
      </span>
    {:else if entry.reason.kind === "nested"}
      <span class="small muted">{t("loads-nested")}</span>
    {:else if verdict !== "launch"}
      <span class="small muted">{word("reason", entry.reason)}</span>
    {:else if entry.fill?.cut}
      <span class="note small" data-tone="warning">
        <Scissors size={12} />{t("loads-index-cut", { line: entry.fill.cut.line })}
      </span>
    {:else if entry.fill}
      <span class="small muted">{t("loads-index-lines", { ...entry.fill })}</span>
    {/if}
    <span class="extras" role="presentation" onpointerup={onselect}>
      {#if session.hypothesis}
        <Lazy load={parts.differenceMark} props={{ entry, verdict }} />
      {:else}
        <Lazy load={parts.fileUsage} props={{ entry, verdict }} />
        <Lazy load={parts.rowFindings} props={{ entry }} />
      {/if}
    </span>
  </div>
  {#if !session.hypothesis}
    <span class="fix">
      <Lazy load={parts.rowFix} props={{ entry }} />
    </span>{/if}
  {#if loads}<span class="small muted number">{formatTokens(entry.tokens)}</span>{/if}
</div>

<style>
  .row {
    position: relative;
    display: flex;
    align-items: flex-start;
    gap: 10px;
    padding: 6px 8px;
    border-radius: var(--radius);
    line-height: 18px;
  }
  .row:hover {
    background: var(--bg-hover);
  }
  .row.selected {
    background: var(--bg-selected);
  }
  .row:has([data-select]:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 10px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  button {
    display: flex;
    gap: 4px;
    outline: none;
  }
  /* The whole row selects the file, yet holds buttons of its own. */
  button::before {
    content: "";
    position: absolute;
    inset: 0;
  }
  .extras {
    display: contents;
  }
  .extras :global(:is(button, [title])) {
    position: relative;
  }
  .fix {
    position: relative;
    display: flex;
    margin-block: -3px;
  }
  .fix:not(:has(:global(*))) {
    display: none;
  }
  .branch {
    display: flex;
    padding-top: 2px;
  }
  .note {
    color: var(--tone);
  }
  .note :global(svg) {
    margin-right: 4px;
    vertical-align: -2px;
  }
</style>
