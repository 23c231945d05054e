// The rows of the list: memories, the index's other lines, and the dividers between them.
import type { MemoryLine } from "../bindings/MemoryLine";
import type { MemoryListing } from "../bindings/MemoryListing";
import type { MemoryRow } from "../bindings/MemoryRow";
import type { MemoryType } from "../bindings/MemoryType";

export const TYPES: MemoryType[] = ["user", "feedback", "project", "reference"];
export const ORDERS = ["index", "newest", "oldest", "name", "type", "opened"] as const;

export type Order = (typeof ORDERS)[number];
export type Shown = "all" | "unseen" | MemoryType;

export type Item =
  | { kind: "memory"; key: string; row: MemoryRow }
  | { kind: "line"; key: string; line: MemoryLine }
  | { kind: "cut"; key: string; line: number }
  | { kind: "unlisted"; key: string; count: number };

export interface View {
  shown: Shown;
  order: Order;
  query: string;
  /** The names of the memories that match the query, which only the core can tell. */
  matching: Set<string> | null;
  timesOpened: (row: MemoryRow) => number;
}

const collator = new Intl.Collator(undefined, { numeric: true });

export function arrange(listing: MemoryListing, view: View): Item[] {
  const { shown, order, matching, timesOpened } = view;
  const rows = listing.memories.filter(
    (row) =>
      (matching?.has(row.name) ?? true) &&
      (shown === "all" || (shown === "unseen" ? row.reach !== "listed" : row.type === shown)),
  );
  if (order === "index") return inIndexOrder(listing, rows, linesShown(listing, view));
  const rank = (row: MemoryRow): number => (row.type ? TYPES.indexOf(row.type) : TYPES.length);
  const compare: Record<typeof order, (a: MemoryRow, b: MemoryRow) => number> = {
    newest: (a, b) => (b.modified ?? 0) - (a.modified ?? 0),
    oldest: (a, b) => (a.modified ?? 0) - (b.modified ?? 0),
    name: (a, b) => collator.compare(a.name, b.name),
    type: (a, b) => rank(a) - rank(b),
    opened: (a, b) => timesOpened(a) - timesOpened(b),
  };
  return rows.sort(compare[order]).map(memoryItem);
}

function linesShown(listing: MemoryListing, { shown, query }: View): MemoryLine[] {
  const words = query.toLowerCase().split(/\s+/);
  return listing.lines.filter(
    (line) =>
      (shown === "all" || (shown === "unseen" && (line.past_cut || line.dead !== null))) &&
      words.every((word) => line.text.toLowerCase().includes(word)),
  );
}

function inIndexOrder(listing: MemoryListing, rows: MemoryRow[], lines: MemoryLine[]): Item[] {
  const listed = rows.filter((row) => row.index_line !== null);
  const lineOf = new Map(listed.map((row) => [row.path, row.index_line]));
  const placed = [
    ...listed.map((row) => ({ at: row.index_line ?? 0, item: memoryItem(row) })),
    ...lines.map((line, number) => ({
      // A sub-index's dead link goes with the sub-index.
      at: line.path === listing.index ? line.line : (lineOf.get(line.path) ?? 0),
      item: { kind: "line", key: `line ${number}`, line } as Item,
    })),
  ].sort((a, b) => a.at - b.at);

  const items = placed.map(({ item }) => item);
  const cut = listing.fill?.cut?.line ?? Infinity;
  const firstLost = placed.findIndex(({ at }) => at >= cut);
  if (firstLost >= 0) items.splice(firstLost, 0, { kind: "cut", key: "cut", line: cut });
  const unlisted = rows.filter((row) => row.index_line === null).map(memoryItem);
  if (unlisted.length > 0)
    items.push({ kind: "unlisted", key: "unlisted", count: unlisted.length });
  return items.concat(unlisted);
}

function memoryItem(row: MemoryRow): Item {
  return { kind: "memory", key: row.path, row };
}
