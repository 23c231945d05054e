<script lang="ts">
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import Scissors from "@lucide/svelte/icons/scissors";
  import Unlink from "@lucide/svelte/icons/unlink";
  import { untrack } from "svelte";
  import type { MemoryListing } from "../bindings/MemoryListing";
  import type { MemoryRow } from "../bindings/MemoryRow";
  import Button from "../kit/Button.svelte";
  import EmptyState from "../kit/EmptyState.svelte";
  import Select from "../kit/Select.svelte";
  import TextField from "../kit/TextField.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { onKeys, onWindowKeys } from "../lib/shortcuts";
  import { remove, reorder } from "./actions";
  import { hasOwnLine } from "./dragging";
  import { ORDERS, TYPES, type Item, type Shown } from "./items";
  import LineItem from "./LineItem.svelte";
  import MemoryItem from "./MemoryItem.svelte";
  import type { Model } from "./model.svelte";
  import SelectionBar from "./SelectionBar.svelte";

  let { model, listing }: { model: Model; listing: MemoryListing } = $props();

  let list: ReturnType<typeof VirtualList<Item>> | undefined = $state();
  let frame: HTMLElement | undefined = $state();
  let filter: HTMLInputElement | undefined = $state();

  const choices: { value: Shown; label: string }[] = $derived([
    { value: "all", label: t("memory-show-all") },
    { value: "unseen", label: t("memory-show-unseen") },
    ...TYPES.map((value) => ({ value, label: word("memory-type", value) })),
  ]);

  $effect(() => {
    const key = model.sought?.key;
    if (key) untrack(() => scrollTo(key, "center"));
  });

  $effect(() => {
    void [model.query, model.shown, model.order];
    untrack(() => model.sought ?? list?.scrollToIndex(0));
  });

  async function scrollTo(key: string, block: ScrollLogicalPosition): Promise<void> {
    await list?.scrollToIndex(
      model.items.findIndex((item) => item.key === key),
      block,
    );
    model.sought = null;
  }

  async function goTo(row: MemoryRow | undefined): Promise<void> {
    if (!row) return;
    model.select(row.path);
    await scrollTo(row.path, "nearest");
    frame?.querySelector<HTMLElement>("[aria-current=true]")?.focus({ preventScroll: true });
  }

  function beside(by: number, among: MemoryRow[] = model.rows): MemoryRow | undefined {
    return model.current && among[among.indexOf(model.current) + by];
  }

  function extend(by: number): void {
    const row = beside(by);
    if (row) model.tickThrough(row);
    void goTo(row);
  }

  function nudge(row: MemoryRow, by: number): void {
    const anchor = beside(by, model.rows.filter(hasOwnLine));
    if (anchor && hasOwnLine(row) && model.order === "index") {
      void reorder([row], { kind: by < 0 ? "before" : "after", path: anchor.path });
    }
  }

  /** The keys of the screen rest while the editor or another panel has the focus. */
  function here(run: (row: MemoryRow) => unknown): (event: KeyboardEvent) => boolean {
    return ({ target }) => {
      const isOurs =
        target === document.body || (target as Element).closest("[data-screen=memory], [data-go]");
      if (!isOurs || !model.current) return false;
      run(model.current);
      return true;
    };
  }

  const deleting = here((row) => remove(model.ticked.length > 0 ? model.ticked : [row]));
</script>

<svelte:window
  onkeydown={onWindowKeys({
    ArrowDown: here(() => goTo(beside(1))),
    ArrowUp: here(() => goTo(beside(-1))),
    Home: here(() => goTo(model.rows[0])),
    End: here(() => goTo(model.rows.at(-1))),
    "Shift+ArrowDown": here(() => extend(1)),
    "Shift+ArrowUp": here(() => extend(-1)),
    "Alt+ArrowDown": here((row) => nudge(row, 1)),
    "Alt+ArrowUp": here((row) => nudge(row, -1)),
    x: here((row) => model.toggle(row)),
    "Mod+A": here(() => model.rows.forEach((row) => model.ticks.add(row.path))),
    Escape: () => model.ticks.size > 0 && model.ticks.clear(),
    e: here((row) => (model.form = { kind: "edit", row })),
    F2: here((row) => (model.form = { kind: "rename", row })),
    Delete: deleting,
    Backspace: deleting,
    "/": () => filter?.focus(),
  })}
/>

<div class="tools">
  <div class="filter">
    <TextField
      bind:value={model.query}
      bind:element={filter}
      label={t("memory-filter")}
      placeholder={t("app-filter")}
      hideLabel
      icon={ListFilter}
      onkeydown={onKeys({ ArrowDown: () => goTo(model.current), Escape: () => (model.query = "") })}
    />
  </div>
  <Select bind:value={model.shown} label={t("memory-show")} hideLabel options={choices} />
  <Select
    bind:value={model.order}
    label={t("memory-sort")}
    hideLabel
    options={ORDERS.map((value) => ({ value, label: word("memory-sort", value) }))}
  />
</div>
<div class="frame" bind:this={frame} data-scroll-frame>
  {#if model.items.length === 0}
    <EmptyState icon={ListFilter} title={t("memory-none-match")}>
      <Button onclick={() => model.clearFilter()}>{t("memory-clear-filter")}</Button>
    </EmptyState>
  {:else}
    <VirtualList
      bind:this={list}
      items={model.items}
      key={(item) => item.key}
      estimate={54}
      role="group"
      aria-label={t("memory-list")}
      data-memories
    >
      {#snippet children(item)}
        {#if item.kind === "memory"}
          <MemoryItem {model} row={item.row} />
        {:else if item.kind === "line"}
          <LineItem {listing} line={item.line} />
        {:else if item.kind === "cut"}
          <p class="divider small" data-tone="danger" data-cut>
            <Scissors size={14} />{t("memory-cut-at", item)}
          </p>
        {:else}
          <p class="divider small" data-tone="warning">
            <Unlink size={14} />{t("memory-group-unlisted", item)}
          </p>
        {/if}
      {/snippet}
    </VirtualList>
  {/if}
</div>
{#if model.ticked.length > 0}<SelectionBar {model} />{/if}

<style>
  .tools {
    display: flex;
    gap: 8px;
    padding: 10px 12px 10px 20px;
    border-bottom: 1px solid var(--border);
  }
  .filter {
    flex: 1;
    min-width: 90px;
  }
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .divider {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 20px;
    border-top: 1px dashed var(--tone);
    background: var(--tone-soft);
    color: var(--tone);
    font-weight: 600;
  }
</style>
