// Each thing that can be done on the board, as an intent for the preview.
import type { Destination } from "../bindings/Destination";
import type { Intent } from "../bindings/Intent";
import type { RuleRef } from "../bindings/RuleRef";
import type { RuleSide } from "../bindings/RuleSide";
import type { Scope } from "../bindings/Scope";
import { navigation } from "../lib/navigation.svelte";
import { propose, type ProposeOptions } from "../preview/propose.svelte";
import type { Board } from "./board.svelte";
import { holds, isCard, pathOf, textOf, type Item } from "./items";

export function refOf(item: Item): RuleRef {
  const line = item.kind === "row" ? item.row.line : null;
  return { path: item.file.path, line, hash: item.file.hash };
}

/** Beside a row; a file's own item means the file, under the rule's heading. */
export function beside(item: Item, side: RuleSide): Destination {
  const { path, hash } = item.file;
  const position = item.kind === "row" ? { line: item.row.line, side, hash } : null;
  return { kind: "file", path, position };
}

function moveIntent(items: Item[], to: Destination, copy: boolean): Intent {
  if (items[0].kind !== "topic")
    return { rules: { kind: "move", rules: items.map(refOf), to, copy } };
  const paths = items.map(pathOf);
  return to.kind === "scope" && to.scope === "auto" && to.project
    ? { memory: { kind: "transfer", paths, project: to.project, copy } }
    : { memory: { kind: "promote", paths, to, copy } };
}

/** `scope` is the column in which the rules will show, if they stay on this board. */
export async function move(
  board: Board,
  items: Item[],
  to: Destination,
  copy: boolean,
  scope?: Scope,
  options?: ProposeOptions,
): Promise<boolean> {
  const before = board.lanes;
  const first = board.contents(items).find(isCard) ?? items[0];
  const applied = await propose(moveIntent(items, to, copy), options);
  if (applied && scope)
    board.follow(textOf(items[0].kind === "file" ? first : items[0]), scope, before);
  return applied;
}

export function moveToScope(
  board: Board,
  items: Item[],
  scope: Scope,
  copy: boolean,
): Promise<boolean> {
  return move(board, items, { kind: "scope", scope }, copy, scope);
}

/** A rule stays in its scope there, unless that scope belongs to no project. */
export function scopeElsewhere(items: Item[]): Scope {
  const { scope } = items[0];
  return scope === "local" || scope === "auto" ? scope : "project";
}

export function moveToProject(
  board: Board,
  items: Item[],
  project: string,
  copy: boolean,
): Promise<boolean> {
  return move(board, items, { kind: "scope", scope: scopeElsewhere(items), project }, copy);
}

export function moveBeside(
  board: Board,
  items: Item[],
  target: Item,
  side: RuleSide,
  copy: boolean,
): Promise<boolean> {
  if (target.kind !== "topic") return move(board, items, beside(target, side), copy, target.scope);
  const to = { kind: side, path: target.topic.path };
  return propose({ memory: { kind: "reorder", paths: items.map(pathOf), to } });
}

/** Whether a drop on the column would leave them where they are. */
export function areHome(board: Board, items: Item[], scope: Scope): boolean {
  const home = board.mainFileOf(scope);
  return items.every(({ file }) => file.path === home || file.real_path === home);
}

/** Swaps with the neighbour in the same file: a section with a section, a card with a card. */
export function shift(board: Board, items: Item[], step: 1 | -1): void {
  const edge = step === 1 ? items[items.length - 1] : items[0];
  const all = board.itemsIn(edge.scope).filter((item) => item.file === edge.file);
  const at = all.indexOf(edge);
  const onward = step === 1 ? all.slice(at + 1) : all.slice(0, at).reverse();
  const level = edge.kind === "row" && edge.row.kind === "heading" ? edge.row.number : undefined;
  const isPeer = (item: Item): boolean =>
    item.kind === "row" && item.row.kind === "heading" && item.row.number === level;
  const others = onward.filter((item) => item.kind === edge.kind && !holds(edge, item));
  if (level !== undefined) {
    const peer = others.find(isPeer);
    const last = peer && all.findLast((item) => holds(peer, item));
    if (peer && last)
      void moveBeside(
        board,
        items,
        step === 1 ? last : peer,
        step === 1 ? "after" : "before",
        false,
      );
    return;
  }
  const neighbour = others.find(isCard);
  if (!neighbour) return;
  // Across a heading, the first step is to the near end of the next list.
  const isAdjacent = neighbour === onward[0];
  void moveBeside(board, items, neighbour, (step === 1) === isAdjacent ? "after" : "before", false);
}

export function remove(items: Item[]): Promise<boolean> {
  return items[0].kind === "topic"
    ? propose({ memory: { kind: "delete", paths: items.map(pathOf) } })
    : propose({ rules: { kind: "delete", rules: items.map(refOf) } });
}

export function openInEditor(item: Item): void {
  navigation.edit(pathOf(item), item.kind === "row" ? item.row.line : undefined);
}
