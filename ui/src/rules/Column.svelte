<script lang="ts">
  import { untrack } from "svelte";
  import { startDrag } from "../drag/drag.svelte";
  import { openMenu, type MenuItem } from "../kit/menu.svelte";
  import { scopeTone } from "../kit/types";
  import VirtualList from "../kit/VirtualList.svelte";
  import { t } from "../lib/i18n.svelte";
  import { session } from "../lib/session.svelte";
  import { onKeys } from "../lib/shortcuts";
  import type { Board } from "./board.svelte";
  import ColumnFoot from "./ColumnFoot.svelte";
  import Composer from "./Composer.svelte";
  import { beginEdit, currentDraft } from "./drafts.svelte";
  import { dragFrom } from "./dropping";
  import ItemRow from "./ItemRow.svelte";
  import { labelOf, type Item, type Lane } from "./items";
  import { columnKeys } from "./keys";
  import { itemMenu } from "./menus";

  /** From this many rows on, a column is wider than its neighbours. */
  const CROWDED = 30;

  let { board, lane }: { board: Board; lane: Lane } = $props();

  let list: VirtualList<Item> | undefined = $state();
  let grid: HTMLDivElement | undefined = $state();
  let scrolls = $state(false);
  let scrollTop = $state(0);
  /** Undefined while the cursor's row is scrolled out of the document. */
  let cursorCell: Element | undefined = $state();

  const { scope, items } = $derived(lane);
  const unfiltered = $derived(board.lanes.find((whole) => whole.scope === scope)?.items ?? []);
  const size = $derived(unfiltered.length);
  const topItem = $derived(scrollTop > 0 ? items[list?.indexAt(scrollTop) ?? 0] : undefined);
  const cursor = $derived(board.cursorIn(scope));
  const draft = $derived(currentDraft()?.scope === scope ? currentDraft() : undefined);
  const place = $derived(draft?.placeIn(unfiltered));
  const projects = $derived(session.projects.filter((project) => project.exists).length);
  const audience = $derived(t(`board-for-${scope}`, { count: projects }));
  const handleKey = $derived(
    onKeys(
      columnKeys(board, scope, () => grid?.querySelector("[data-cursor]") ?? grid ?? document.body),
    ),
  );

  $effect(() =>
    board.attach(scope, {
      reveal: async (index) => list?.scrollToIndex(index),
      focus: () => grid?.focus(),
    }),
  );

  $effect(() => {
    const box = grid;
    if (!box?.firstElementChild) return;
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => (scrolls = box.scrollHeight > box.clientHeight)),
    );
    for (const part of [box, box.firstElementChild]) observer.observe(part);
    return () => observer.disconnect();
  });

  function markCursor(cell: Element): () => void {
    cursorCell = cell;
    return () => {
      if (untrack(() => cursorCell) === cell) cursorCell = undefined;
    };
  }

  /** The item under an event, unless the event is meant for a control in it. */
  function itemOf(event: Event): Item | undefined {
    const target = event.target as Element;
    const slot = target.closest("[data-item]")?.closest<HTMLElement>("[data-index]");
    const isControl = target.closest("button:not([data-more])") !== null;
    return slot && !isControl ? items[Number(slot.dataset.index)] : undefined;
  }

  function showMenu(event: MouseEvent, item: Item): void {
    if (!board.selection.has(item.key)) board.choose(item, "only");
    grid?.focus();
    const open = (menu: MenuItem[]): void => openMenu(event, menu);
    open(itemMenu(board, item, open));
  }

  function click(event: MouseEvent, item: Item): void {
    if ((event.target as Element).closest("[data-more]")) return showMenu(event, item);
    board.choose(
      item,
      event.shiftKey ? "extend" : event.ctrlKey || event.metaKey ? "toggle" : "only",
    );
  }

  function onItem<Kind extends Event>(
    run: (event: Kind, item: Item) => void,
  ): (event: Kind) => void {
    return (event) => {
      const item = itemOf(event);
      if (item) run(event, item);
    };
  }
</script>

<section
  class={["column", { vacant: size === 0 && !draft, crowded: size >= CROWDED, scrolls }]}
  data-column={scope}
  data-scroll-frame
  data-tone={scopeTone(scope)}
  aria-labelledby="column-{scope}"
>
  <header>
    <h2 id="column-{scope}">{t(`scope-${scope}`)}</h2>
    <p class="muted small truncate" title="{audience}&#10;{t(`board-belongs-${scope}`)}">
      {audience}
    </p>
    {#if topItem && topItem.kind !== "file"}
      <p class="current mono muted truncate"><bdi>{labelOf(topItem, lane.mainFile)}</bdi></p>
    {/if}
  </header>
  <VirtualList
    bind:this={list}
    bind:element={grid}
    {items}
    key={(item) => item.key}
    estimate={48}
    role={items.length > 0 ? "grid" : "group"}
    tabindex={0}
    aria-labelledby="column-{scope}"
    aria-multiselectable={items.length > 0 || undefined}
    aria-rowcount={items.length || undefined}
    aria-activedescendant={cursorCell ? `board-${scope}-${cursor}` : undefined}
    onscroll={() => (scrollTop = grid?.scrollTop ?? 0)}
    onkeydown={(event) => event.target === grid && handleKey(event)}
    onpointerdown={onItem((event: PointerEvent, item) =>
      startDrag(event, () => dragFrom(board, item)),
    )}
    onclick={onItem(click)}
    ondblclick={onItem((_, item) => beginEdit(item))}
    oncontextmenu={onItem(showMenu)}
  >
    {#snippet children(item, index)}
      <ItemRow
        {board}
        {item}
        {index}
        cursor={index === cursor ? markCursor : undefined}
        draft={item === place ? draft : undefined}
      />
    {/snippet}
  </VirtualList>
  {#if draft && !(place && items.includes(place))}
    <div class="draft"><Composer {board} {draft} {place} /></div>
  {:else if items.length === 0}
    <p class="empty muted small">{t(size > 0 ? "board-no-match" : `board-belongs-${scope}`)}</p>
  {/if}
  <ColumnFoot {board} {scope} {scrolls} />
</section>

<style>
  .column {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 152px;
    max-width: 520px;
    border-top: 3px solid var(--tone);
    border-radius: 4px 4px 9px 9px;
    background: var(--column);
    --column: var(--bg-sunken);
  }
  .crowded {
    flex-grow: 1.6;
  }
  .vacant {
    flex-grow: 0.65;
  }
  .column:global([data-drop-active]),
  .column :global([data-drop-active]) {
    outline: 2px solid var(--tone);
    outline-offset: -2px;
    background: var(--column);
    --column: color-mix(in srgb, var(--tone-soft) 60%, var(--bg-sunken));
  }
  .column :global([data-drop-active]) {
    border-radius: var(--radius);
  }
  .column > :global(.virtual-list) {
    flex: 0 1 auto;
    outline: none;
    scroll-padding-top: 24px;
  }
  .column:has(> :global([role="group"]:focus)) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  header {
    position: relative;
    padding: 9px 11px 6px;
  }
  /* Names the file whose label has scrolled away. */
  .current {
    position: absolute;
    inset: 100% 2px auto;
    z-index: 2;
    padding: 1px 9px 3px;
    border-bottom: 1px solid var(--border);
    background: var(--column);
    font-size: 11.5px;
    direction: rtl;
    text-align: left;
    pointer-events: none;
  }
  h2 {
    color: var(--tone);
  }
  .scrolls {
    --row-end: 2px;
  }
  .draft {
    padding-inline: 8px;
  }
  .empty {
    margin: 4px 11px;
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
</style>
