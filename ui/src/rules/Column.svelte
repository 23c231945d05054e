<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { drag, startDrag } from "../drag/drag.svelte";
  import Button from "../kit/Button.svelte";
  import { openMenu, type MenuItem } from "../kit/menu.svelte";
  import { scopeTone } from "../kit/types";
  import VirtualList from "../kit/VirtualList.svelte";
  import { t } from "../lib/i18n.svelte";
  import { session } from "../lib/session.svelte";
  import { onKeys } from "../lib/shortcuts";
  import type { Board } from "./board.svelte";
  import Composer from "./Composer.svelte";
  import { beginAdd, beginEdit, currentDraft } from "./drafts.svelte";
  import { dragFrom } from "./dropping";
  import ItemRow from "./ItemRow.svelte";
  import type { Item, Lane } from "./items";
  import { columnKeys } from "./keys";
  import { itemMenu } from "./menus";

  /** From this many rows on, a column is wider than its neighbours. */
  const CROWDED = 30;

  let { board, lane }: { board: Board; lane: Lane } = $props();

  let list: VirtualList<Item> | undefined = $state();
  let grid: HTMLDivElement | undefined = $state();
  let scrolls = $state(false);

  const { scope, items } = $derived(lane);
  const unfiltered = $derived(board.lanes.find((whole) => whole.scope === scope)?.items ?? []);
  const size = $derived(unfiltered.length);
  const cursor = $derived(board.cursorIn(scope));
  const draft = $derived(currentDraft()?.scope === scope ? currentDraft() : undefined);
  const place = $derived(draft?.placeIn(unfiltered));
  const projects = $derived(session.projects.filter((project) => project.exists).length);
  const audience = $derived(t(`board-for-${scope}`, { count: projects }));
  const zones = $derived(scope === "project" ? ["paths", "folder"] : ["paths"]);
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
    aria-activedescendant={cursor >= 0 ? `board-${scope}-${cursor}` : undefined}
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
        isCursor={index === cursor}
        draft={item === place ? draft : undefined}
      />
    {/snippet}
  </VirtualList>
  <footer>
    {#if draft && !(place && items.includes(place))}
      <Composer {board} {draft} {place} />
    {:else}
      {#if items.length === 0}
        <p class="muted small">{t(size > 0 ? "board-no-match" : `board-belongs-${scope}`)}</p>
      {/if}
      <div class="adders">
        <Button small variant="ghost" icon={Plus} onclick={() => beginAdd(scope)}>
          {t(scope === "auto" ? "board-add-memory" : "board-add-rule")}
        </Button>
        {#if scope !== "auto" && scope !== "managed"}
          <Button
            small
            variant="ghost"
            icon={Plus}
            onclick={() => board.ask({ kind: "paths", items: [], copy: false, scope })}
          >
            {t("board-add-file")}
          </Button>
        {/if}
      </div>
    {/if}
  </footer>
  {#if drag.source && scope !== "auto" && scope !== "managed"}
    <div class="zones small muted">
      {#each zones as zone (zone)}<div data-zone={zone}>{t(`board-to-${zone}`)}</div>{/each}
    </div>
  {/if}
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
    background: var(--bg-sunken);
  }
  .crowded {
    flex-grow: 1.6;
  }
  .vacant {
    flex-grow: 0.65;
    min-width: 112px;
  }
  .column:global([data-drop-active]),
  .column :global([data-drop-active]) {
    outline: 2px solid var(--tone);
    outline-offset: -2px;
    background: var(--tone-soft);
  }
  .column :global([data-drop-active]) {
    border-radius: var(--radius);
  }
  .column > :global(.virtual-list) {
    flex: 0 1 auto;
    outline: none;
  }
  .column:has(> :global([role="group"]:focus)) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  header {
    padding: 9px 11px 6px;
  }
  h2 {
    color: var(--tone);
  }
  footer {
    padding: 2px 8px 6px;
  }
  .scrolls {
    --row-end: 0px;
  }
  .scrolls footer {
    padding-top: 4px;
    border-top: 1px solid var(--border);
  }
  footer p {
    margin: 2px 3px 6px;
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
  .adders {
    display: flex;
    flex-wrap: wrap;
    margin-left: -5px;
  }
  .zones {
    display: grid;
    gap: 6px;
    margin-top: auto;
    padding: 0 8px 8px;
  }
  [data-zone] {
    padding: 8px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
