import { SvelteMap } from "svelte/reactivity";
import type { BoardFile } from "../bindings/BoardFile";
import type { Scope } from "../bindings/Scope";
import { canMove, isCard, matching, withContents, type Item, type Lane } from "./items";

/** A move that still needs its destination; with no items, a new rules file. */
export interface Question {
  kind: "paths" | "folder" | "file" | "project";
  items: Item[];
  copy: boolean;
  scope: Scope;
}

/** Where the pointer would drop, for the line between two cards. */
export interface Gap {
  key: string;
  side: "before" | "after";
}

export interface LaneView {
  reveal: (index: number) => Promise<void>;
  focus: () => void;
}

/** A change that comes later than this is someone else's, and does not take the cursor. */
const FOLLOW_MS = 5000;
const NONE: ReadonlySet<string> = new Set();

/** What the person is doing on the board: the filter, the cursor, the selection and the drag. */
export class Board {
  lanes: Lane[] = $state.raw([]);
  filter: string = $state("");
  /** The keys of the selected items. */
  selection: ReadonlySet<string> = $state.raw(NONE);
  gap: Gap | null = $state.raw(null);
  question: Question | null = $state.raw(null);
  /** The keyboard's place in each column, as an index into what is shown. */
  readonly cursors: Record<Scope, number> = $state({
    managed: 0,
    user: 0,
    project: 0,
    local: 0,
    auto: 0,
  });
  readonly views: Partial<Record<Scope, LaneView>> = {};

  #folded = new SvelteMap<string, boolean>();
  #anchor: Item | undefined;
  #awaited: { text: string; scope: Scope; before: Lane[]; until: number } | undefined;

  readonly shown: Lane[] = $derived(
    this.lanes.map((lane) => ({
      ...lane,
      items: this.filter.trim()
        ? matching(lane.items, this.filter)
        : lane.items.filter((item) => item.kind === "file" || !this.isFolded(item.file)),
    })),
  );
  readonly selected: Item[] = $derived(
    this.selection.size === 0
      ? []
      : this.shown.flatMap(({ items }) => items.filter((item) => this.selection.has(item.key))),
  );

  /** The selection with all that goes along with it. */
  readonly carried: Item[] = $derived(
    this.selected.length === 0 ? [] : this.contents(this.selected),
  );
  readonly carriedKeys: ReadonlySet<string> = $derived(new Set(this.carried.map(({ key }) => key)));

  /** A selection names lines, so it lapses for a file that has changed. */
  update(lanes: Lane[]): void {
    const files = lanes.flatMap(({ items }) => items.filter((item) => item.kind === "file"));
    const hashes = new Map(files.map(({ file }) => [file.path, file.hash]));
    this.#select(this.selected.filter(({ file }) => hashes.get(file.path) === file.hash));
    this.lanes = lanes;
    this.#findAwaited();
  }

  attach(scope: Scope, view: LaneView): void {
    this.views[scope] = view;
  }

  narrow(filter: string): void {
    this.filter = filter;
    for (const { scope } of this.lanes) {
      this.cursors[scope] = 0;
      void this.views[scope]?.reveal(0);
    }
  }

  ask(question: Question | null): void {
    this.question = question;
  }

  itemsIn(scope: Scope): Item[] {
    return this.shown.find((lane) => lane.scope === scope)?.items ?? [];
  }

  mainFileOf(scope: Scope): string {
    return this.lanes.find((lane) => lane.scope === scope)?.mainFile ?? "";
  }

  cursorIn(scope: Scope): number {
    return Math.min(this.cursors[scope], this.itemsIn(scope).length - 1);
  }

  isFolded(file: BoardFile): boolean {
    return this.#folded.get(file.path) ?? file.git_ignored;
  }

  fold(file: BoardFile, folded: boolean = !this.isFolded(file)): void {
    this.#folded.set(file.path, folded);
  }

  /** What an action on `item` applies to: the selection if it is part of it, else itself. */
  subjects(item: Item): Item[] {
    return (this.selection.has(item.key) ? this.selected : [item]).filter(canMove);
  }

  /** The items with all that goes along with them, folded and filtered rules too. */
  contents(items: Item[]): Item[] {
    const keys = new Set(items.map((item) => item.key));
    return this.lanes.flatMap((lane) => withContents(lane.items, keys));
  }

  choose(item: Item, how: "only" | "toggle" | "extend"): void {
    const items = this.itemsIn(item.scope);
    const [from, to] = [this.#anchor, item].map((end) =>
      items.findIndex(({ key }) => key === end?.key),
    );
    this.cursors[item.scope] = to;
    if (how === "extend" && from >= 0) {
      // A heading in the range would take its whole section along.
      return this.#select(items.slice(Math.min(from, to), Math.max(from, to) + 1).filter(isCard));
    }
    this.#anchor = item;
    const others = how === "toggle" ? this.selected.filter(({ key }) => key !== item.key) : [];
    this.#select(how === "toggle" && this.selection.has(item.key) ? others : [...others, item]);
  }

  selectAll(scope: Scope): void {
    this.#select(this.itemsIn(scope).filter(isCard).reverse());
  }

  clearSelection(): void {
    this.selection = NONE;
  }

  /** Selects an item and brings it into view, wherever it is hidden. */
  async reveal(item: Item): Promise<void> {
    this.fold(item.file, false);
    if (!this.itemsIn(item.scope).some(({ key }) => key === item.key)) this.filter = "";
    this.choose(item, "only");
    await this.views[item.scope]?.reveal(this.cursors[item.scope]);
    this.views[item.scope]?.focus();
  }

  /** Puts the cursor on a rule in its new place, once the board shows the change. */
  follow(text: string, scope: Scope, before: Lane[]): void {
    this.#awaited = { text, scope, before, until: Date.now() + FOLLOW_MS };
    this.#findAwaited();
  }

  #findAwaited(): void {
    if (!this.#awaited || Date.now() > this.#awaited.until) return;
    const { text, scope, before } = this.#awaited;
    const [old, now] = [before, this.lanes].map(
      (lanes) => lanes.find((lane) => lane.scope === scope)?.items ?? [],
    );
    const versions = new Set(old.map(({ file }) => file.hash));
    const changed = now.filter(({ file }) => !versions.has(file.hash));
    if (changed.length === 0) return;
    this.#awaited = undefined;
    const found = changed.findLast((item) => item.kind === "row" && item.row.text === text);
    if (found) void this.reveal(found);
  }

  /** Memories and rules move in different ways, so the last item decides which are kept. */
  #select(items: Item[]): void {
    const isTopic = items.at(-1)?.kind === "topic";
    const alike = items.filter((item) => (item.kind === "topic") === isTopic);
    this.selection = new Set(alike.map((item) => item.key));
  }
}
