<!--
  A scrolling list that renders only the rows in view, and the row that has the focus.
  Rows may have any height: each is measured once it has been rendered.
-->
<script lang="ts" generics="Item">
  import { tick, untrack, type Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  type Key = string | number;

  interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
    items: readonly Item[];
    key: (item: Item, index: number) => Key;
    /** The height of a row that has not been measured yet. */
    estimate?: number;
    /** The element that scrolls. */
    element?: HTMLDivElement;
    children: Snippet<[Item, number]>;
  }

  let {
    items,
    key,
    estimate = 32,
    element = $bindable(),
    children,
    class: extra,
    ...rest
  }: Props = $props();

  const OVERSCAN = 200;
  /** More than any list's padding, by which its rows may lie lower than their offsets. */
  const EDGE = 40;
  const heights = new Map<Key, number>();

  let measurements = $state(0);
  let scrollTop = $state(0);
  let viewHeight = $state(window.innerHeight);
  let focusedKey: Key | undefined = $state();

  const keys = $derived(items.map(key));
  const offsets = $derived.by(() => {
    void measurements;
    const tops = new Float64Array(keys.length + 1);
    keys.forEach((rowKey, at) => (tops[at + 1] = tops[at] + (heights.get(rowKey) ?? estimate)));
    return tops;
  });
  const focused = $derived(focusedKey === undefined ? -1 : keys.indexOf(focusedKey));
  const first = $derived(indexAt(scrollTop - OVERSCAN));
  const last = $derived(Math.min(indexAt(scrollTop + viewHeight + OVERSCAN), items.length - 1));
  const rows = $derived.by(() => {
    const indexes = Array.from({ length: last - first + 1 }, (_, at) => first + at);
    if (focused >= 0 && focused < first) indexes.unshift(focused);
    if (focused > last) indexes.push(focused);
    return indexes.map((index) => ({ index, key: keys[index], item: items[index] }));
  });

  /** The row at a distance from the top of the list. */
  export function indexAt(offset: number): number {
    let [low, high] = [0, keys.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (offsets[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Brings a row into view. It is in the document when the promise resolves. */
  export async function scrollToIndex(
    index: number,
    block: ScrollLogicalPosition = "nearest",
  ): Promise<void> {
    await tick();
    if (!element || index < 0 || index >= items.length) return;
    const isInView =
      offsets[index] >= scrollTop && offsets[index + 1] <= scrollTop + viewHeight - EDGE;
    if (isInView && block === "nearest") return;
    if (index < first || index > last) {
      element.scrollTop = offsets[index] - (index > last ? viewHeight - estimate : 0);
      scrollTop = element.scrollTop;
      await tick();
    }
    rowAt(index)?.scrollIntoView({ block });
  }

  export function scrollToTop(): void {
    if (element && scrollTop > 0) scrollTop = element.scrollTop = 0;
  }

  /** Moves the focus up (-1) or down (1) to the next row that holds `selector`, and returns it. */
  export async function focusNext(selector: string, step: number): Promise<HTMLElement | null> {
    const from = element?.contains(document.activeElement) ? focused : -1;
    for (let index = from + step; index >= 0 && index < items.length; index += step) {
      if (!rowAt(index)) await scrollToIndex(index);
      const found = rowAt(index)?.querySelector<HTMLElement>(selector);
      if (!found) continue;
      found.focus({ preventScroll: true });
      rowAt(index)?.scrollIntoView({ block: "nearest" });
      return found;
    }
    return null;
  }

  function rowAt(index: number): Element | null | undefined {
    return element?.querySelector(`:scope > * > [data-index="${index}"]`);
  }

  function measure(targets: Element[]): void {
    const anchor = indexAt(scrollTop);
    const anchorTop = offsets[anchor];
    let changed = false;
    for (const target of targets) {
      const rowKey = keys[Number(target.getAttribute("data-index"))];
      if (rowKey === undefined || target.getClientRects().length === 0) continue;
      const { height } = target.getBoundingClientRect();
      changed ||= height !== (heights.get(rowKey) ?? estimate);
      heights.set(rowKey, height);
    }
    if (!changed) return;
    measurements += 1;
    // What is in view stays in place when rows above it turn out taller or shorter.
    const shift = offsets[anchor] - anchorTop;
    if (element && scrollTop > 0 && shift !== 0) scrollTop = element.scrollTop += shift;
  }

  // New rows are put in place at once, rather than when the observer first reports them.
  $effect(() => {
    const unmeasured = rows.filter((row) => !heights.has(row.key));
    untrack(() => measure(unmeasured.flatMap((row) => rowAt(row.index) ?? [])));
  });

  const observer = new ResizeObserver((entries) => measure(entries.map((entry) => entry.target)));

  function measured(row: HTMLElement): () => void {
    observer.observe(row);
    return () => observer.unobserve(row);
  }
</script>

<div
  {...rest}
  bind:this={element}
  bind:clientHeight={viewHeight}
  class={["virtual-list", extra]}
  onscroll={(event) => {
    scrollTop = event.currentTarget.scrollTop;
    rest.onscroll?.(event);
  }}
>
  <div class="extent" style:height="{offsets[keys.length]}px">
    {#each rows as row (row.key)}
      <div
        class="slot"
        data-index={row.index}
        style:top="{offsets[row.index]}px"
        {@attach measured}
        onfocusin={() => (focusedKey = row.key)}
      >
        {@render children(row.item, row.index)}
      </div>
    {/each}
  </div>
</div>

<style>
  .virtual-list {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
  }
  .extent {
    position: relative;
  }
  .slot {
    position: absolute;
    inset-inline: 0;
    display: flow-root;
  }
  .slot:focus-within {
    z-index: 1;
  }
</style>
