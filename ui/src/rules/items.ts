// The core's columns as flat lists, which is what a virtual list shows.
import type { BoardColumn } from "../bindings/BoardColumn";
import type { BoardFile } from "../bindings/BoardFile";
import type { BoardMemories } from "../bindings/BoardMemories";
import type { BoardRow } from "../bindings/BoardRow";
import type { BoardTopic } from "../bindings/BoardTopic";
import type { IndexFill } from "../bindings/IndexFill";
import type { Scope } from "../bindings/Scope";
import { t } from "../lib/i18n.svelte";
import { below, fileName, shortPath } from "../lib/paths.svelte";

interface Placed {
  key: string;
  scope: Scope;
  file: BoardFile;
}

export type FileItem = Placed & { kind: "file"; cards: number; fill?: IndexFill | null };
export type RowItem = Placed & { kind: "row"; row: BoardRow };
export type TopicItem = Placed & { kind: "topic"; topic: BoardTopic };
export type Item = FileItem | RowItem | TopicItem;

export interface Lane {
  scope: Scope;
  mainFile: string;
  items: Item[];
}

const OPENERS = new Set(["heading", "lead-in", "table-header"]);

export function isCard(item: Item): boolean {
  return item.kind === "topic" || (item.kind === "row" && !OPENERS.has(item.row.kind));
}

export function textOf(item: Item): string {
  if (item.kind === "file") return item.file.path;
  return item.kind === "row" ? item.row.text : item.topic.summary;
}

export function pathOf(item: Item): string {
  return item.kind === "topic" ? item.topic.path : item.file.path;
}

/** The name of an item's file. The column says whose it is, so the scope's folder goes unsaid. */
export function labelOf({ file, scope }: Item, mainFile: string): string {
  if (file.kind === "setting") return "claudeMd";
  const folder = mainFile.slice(0, -fileName(mainFile).length - 1);
  const inside = scope === "project" || scope === "local" ? null : below(folder, file.path);
  return (inside ?? shortPath(file.path)).replace(/^\.claude[\\/](?=rules)/, "");
}

/** When a file loads, in a few words; nothing for one that simply loads at launch. */
export function loadingNote({ verdict, patterns, kind }: BoardFile): string {
  if (verdict === "not-loaded") return t("board-not-loaded");
  if (patterns.length > 0) return patterns.join(", ");
  if (verdict === "on-demand") return t("board-on-demand");
  return kind === "import" ? t("board-imported") : "";
}

/** The memory index stands for its folder, which cannot be moved. */
export function canMove(item: Item): boolean {
  if (item.kind === "file") return !item.file.locked && item.scope !== "auto" && item.cards > 0;
  return !item.file.locked;
}

/** Whether `inner` goes along when `outer` moves. */
export function holds(outer: Item, inner: Item): boolean {
  if (outer.key === inner.key) return true;
  if (outer.file.path !== inner.file.path || outer.kind === "topic") return false;
  if (outer.kind === "file") return true;
  return (
    inner.kind === "row" && inner.row.line >= outer.row.line && inner.row.line <= outer.row.last
  );
}

/** The items whose keys are `chosen`, and all that goes along with them. */
export function withContents(items: Item[], chosen: ReadonlySet<string>): Item[] {
  let outer: Item | undefined;
  return items.filter((item) => {
    if (outer && holds(outer, item)) return true;
    outer = chosen.has(item.key) ? item : undefined;
    return outer !== undefined;
  });
}

function itemsOf(scope: Scope, file: BoardFile): [FileItem, ...RowItem[]] {
  const rows = (file.outline?.rows ?? []).map((row): RowItem => ({
    kind: "row",
    key: `${row.line}:${file.path}`,
    scope,
    file,
    row,
  }));
  return [
    { kind: "file", key: file.path, scope, file, cards: rows.filter(isCard).length },
    ...rows,
  ];
}

export function laneOf({ scope, main_file, files }: BoardColumn): Lane {
  return { scope, mainFile: main_file, items: files.flatMap((file) => itemsOf(scope, file)) };
}

export function memoryLane({ index, hash, fill, off, topics, facts }: BoardMemories): Lane {
  const scope = "auto";
  const file: BoardFile = {
    path: index,
    real_path: index,
    kind: "index",
    verdict: off ? "not-loaded" : "launch",
    reason: off ?? { kind: "memory-index" },
    patterns: [],
    git_ignored: false,
    locked: null,
    hash,
    outline: { rows: facts, cut_at: null },
  };
  const [head, ...rows] = itemsOf(scope, file);
  const cards = topics.map((topic): Item => ({
    kind: "topic",
    key: topic.path,
    scope,
    file,
    topic,
  }));
  const all = [...cards, ...rows];
  const items = all.length > 0 ? [{ ...head, fill, cards: all.length }, ...all] : [];
  return { scope, mainFile: index, items };
}

/** What holds every word, under its file, headings and lead-in. A heading that does keeps its section. */
export function matching(items: Item[], filter: string): Item[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const shown: Item[] = [];
  const above: { item: Item; isShown: boolean; matches: boolean }[] = [];
  for (const item of items) {
    while (above.length > 0 && !holds(above[above.length - 1].item, item)) above.pop();
    const own = item.kind === "file" ? shortPath(item.file.path) : textOf(item);
    const text = (item.kind === "topic" ? `${own} ${item.topic.body}` : own).toLowerCase();
    const matches = above.at(-1)?.matches || words.every((word) => text.includes(word));
    above.push({ item, isShown: false, matches });
    for (const entry of matches ? above : []) {
      if (!entry.isShown) shown.push(entry.item);
      entry.isShown = true;
    }
  }
  return shown;
}

/** The item in the file at `path` that is nearest to `line`; without a line, the file's own. */
export function itemAt(items: Item[], path: string, line?: number): Item | undefined {
  const own = items.filter(
    (item) => pathOf(item) === path || (item.kind !== "topic" && item.file.real_path === path),
  );
  return own.findLast((item) => item.kind === "row" && item.row.line <= (line ?? 0)) ?? own[0];
}
