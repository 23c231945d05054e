import { untrack } from "svelte";
import { SvelteSet } from "svelte/reactivity";
import type { MemoryListing } from "../bindings/MemoryListing";
import type { MemoryRow } from "../bindings/MemoryRow";
import type { MemorySituation } from "../bindings/MemorySituation";
import type { ReviewItem } from "../bindings/ReviewItem";
import type { StrandedMemory } from "../bindings/StrandedMemory";
import { transcripts, usageOf } from "../evidence/transcripts.svelte";
import { call } from "../lib/call";
import { resource, type Resource } from "../lib/resource.svelte";
import { session } from "../lib/session.svelte";
import { arrange, type Item, type Order, type Shown } from "./items";

export type Form =
  | { kind: "add" | "review" | "stranded" }
  | { kind: "edit" | "rename"; row: MemoryRow }
  | { kind: "merge" | "transfer"; rows: MemoryRow[] };

/** What the Memory screen shows and what is selected in it. Make it while a component initialises. */
export class Model {
  /** A subagent's or a stranded folder, or null for the project's auto memory. */
  folder: string | null = $state(null);
  query: string = $state("");
  shown: Shown = $state("all");
  order: Order = $state("index");
  form: Form | null = $state.raw(null);
  /** The item that the list should scroll to. A new object on every request. */
  sought: { key: string } | null = $state.raw(null);
  readonly ticks: SvelteSet<string> = new SvelteSet();

  readonly listing: Resource<MemoryListing>;
  readonly situation: Resource<MemorySituation>;
  readonly queue: Resource<ReviewItem[]>;
  readonly items: Item[];
  /** The memories among the items. */
  readonly rows: MemoryRow[];
  readonly ticked: MemoryRow[];
  /** The memory being read. When it goes, the one that takes its place is. */
  readonly current: MemoryRow | undefined;

  #wanted: { path: string; at: number } | null = $state.raw(null);
  /** The memories that there were before a change that adds one. */
  #known: Set<string> | null = $state.raw(null);

  constructor() {
    transcripts.use();
    const key = (): string => `${session.start} ${this.folder}`;
    this.listing = resource(() => call("memory_list", { folder: this.folder }), key);
    const folder = $derived(this.listing.value?.folder);
    // What is not needed for the list waits for it.
    const after = <T>(command: string): Promise<T> | undefined =>
      folder ? call<T>(command, { folder }) : undefined;
    this.situation = resource(() => after("memory_situation"), key);
    this.queue = resource(() => after("memory_review"), key);
    const matching = resource(() => {
      const query = this.query.trim();
      return folder && query ? call<string[]>("memory_matching", { folder, query }) : undefined;
    }, key);

    this.items = $derived.by(() => {
      if (!this.listing.value) return [];
      return arrange(this.listing.value, {
        shown: this.shown,
        order: this.order,
        query: this.query,
        matching: matching.value ? new Set(matching.value) : null,
        timesOpened: (row) => usageOf(row.real_path)?.opened ?? 0,
      });
    });
    this.rows = $derived(this.items.flatMap((item) => (item.kind === "memory" ? item.row : [])));
    this.ticked = $derived(this.rows.filter((row) => this.ticks.has(row.path)));
    this.current = $derived(
      this.rows.find((row) => row.path === this.#wanted?.path) ??
        this.rows[Math.min(this.#wanted?.at ?? 0, this.rows.length - 1)],
    );

    $effect(() => {
      const known = this.#known;
      const added = known && this.listing.value?.memories.find((row) => !known.has(row.path));
      if (!added) return;
      this.#known = null;
      untrack(() => this.reveal(added.path));
    });
  }

  /** Whether the folder on show is the project's auto memory. */
  get isAuto(): boolean {
    return this.folder === null || this.folder === this.situation.value?.places[0].path;
  }

  /** Set while the folder on show is one that no project reads. */
  get stranded(): StrandedMemory | undefined {
    return this.situation.value?.stranded.find((found) => found.folder === this.folder);
  }

  /** Makes a change, and then shows the memory that it adds. */
  async showingNew(change: () => Promise<boolean>): Promise<boolean> {
    const known = new Set(this.listing.value?.memories.map((row) => row.path));
    const applied = await change();
    this.#known = applied ? known : null;
    return applied;
  }

  open(folder: string | null): void {
    this.folder = folder;
    this.#wanted = this.#known = null;
    this.ticks.clear();
    this.clearFilter();
  }

  clearFilter(): void {
    this.query = "";
    this.shown = "all";
  }

  select(path: string): void {
    const at = this.rows.findIndex((row) => row.path === path);
    this.#wanted = { path, at: Math.max(at, 0) };
  }

  /** Selects a memory and brings it into view, whatever the filter. */
  reveal(path: string): void {
    if (!this.rows.some((row) => row.path === path)) this.clearFilter();
    this.select(path);
    this.sought = { key: path };
  }

  toggle(row: MemoryRow): void {
    if (!this.ticks.delete(row.path)) this.ticks.add(row.path);
  }

  /** Ticks all from the memory being read to `row`. */
  tickThrough(row: MemoryRow): void {
    const ends = [row, this.current ?? row].map((end) => this.rows.indexOf(end));
    for (const { path } of this.rows.slice(Math.min(...ends), Math.max(...ends) + 1)) {
      this.ticks.add(path);
    }
  }

  /** What an action on `row` applies to: all that are ticked, if it is one of them. */
  along(row: MemoryRow): MemoryRow[] {
    return this.ticks.has(row.path) ? this.ticked : [row];
  }
}
