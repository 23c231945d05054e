// What a drag from the board does at each place in the window.
import type { Scope } from "../bindings/Scope";
import type { DragSource, Drop, Pointer } from "../drag/drag.svelte";
import { dropHint, memoryTabAt, projectAt } from "../drag/targets";
import { t } from "../lib/i18n.svelte";
import { shortPath } from "../lib/paths.svelte";
import { areHome, moveBeside, moveToProject, moveToScope, scopeElsewhere } from "./actions";
import type { Board, Question } from "./board.svelte";
import { plainText } from "./inline";
import { isCard, textOf, type Item } from "./items";

export function dragFrom(board: Board, pressed: Item): DragSource | null {
  const items = board.subjects(pressed);
  if (items.length === 0) return null;
  if (!board.selection.has(pressed.key)) board.choose(pressed, "only");

  return {
    label: pressed.kind === "file" ? shortPath(pressed.file.path) : plainText(textOf(pressed)),
    count: board.carried.filter(isCard).length,
    canCopy: true,
    over: (pointer) => dropAt(board, items, pointer),
    onend: () => (board.gap = null),
  };
}

function dropAt(board: Board, items: Item[], pointer: Pointer): Drop | null {
  const { element, copy } = pointer;
  board.gap = null;
  const project = projectAt(element);
  if (project) {
    const place = `${project.name} · ${t(`scope-${scopeElsewhere(items)}`)}`;
    const run = (): unknown => moveToProject(board, items, project.root, copy);
    return { hint: dropHint(copy, place), highlight: project.element, run };
  }
  const column = element.closest<HTMLElement>("[data-column]");
  const highlight = column ?? memoryTabAt(element);
  if (!highlight) return null;
  const scope = (column?.dataset.column ?? "auto") as Scope;

  const zone = element.closest<HTMLElement>("[data-zone]");
  if (zone) {
    const question = { kind: zone.dataset.zone as Question["kind"], items, copy, scope };
    return { hint: zone.innerText, highlight: zone, run: () => board.ask(question) };
  }
  const slot = element.closest<HTMLElement>("[data-index]");
  const target = slot && board.itemsIn(scope)[Number(slot.dataset.index)];
  // Memory orders only its own topics; a rule that is dropped there becomes a new one.
  if (
    slot &&
    target &&
    !target.file.locked &&
    (scope !== "auto" || (target.kind === "topic" && items[0].kind === "topic"))
  ) {
    return dropBeside(board, items, target, slot, pointer, highlight);
  }
  if (areHome(board, items, scope)) return null;
  const run = (): unknown => moveToScope(board, items, scope, copy);
  return { hint: dropHint(copy, t(`scope-${scope}`)), highlight, run };
}

function dropBeside(
  board: Board,
  items: Item[],
  target: Item,
  slot: HTMLElement,
  { y, copy }: Pointer,
  column: HTMLElement,
): Drop | null {
  const { top, height } = slot.getBoundingClientRect();
  const side = y < top + height / 2 ? "before" : "after";
  const isSameFile = items.every(({ file }) => file.path === target.file.path);
  const neighbour = board.itemsIn(target.scope)[
    Number(slot.dataset.index) + (side === "before" ? -1 : 1)
  ];
  const staysPut =
    items.length === 1 && isCard(items[0]) && isCard(target) && neighbour?.key === items[0].key;
  if (
    board.carriedKeys.has(target.key) ||
    (isSameFile && (copy || staysPut || target.kind === "file"))
  )
    return null;
  const run = (): unknown => moveBeside(board, items, target, side, copy);
  if (target.kind === "file")
    return { hint: dropHint(copy, shortPath(target.file.path)), highlight: slot, run };
  board.gap = { key: target.key, side };
  const place = isSameFile ? t("board-drop-reorder") : dropHint(copy, shortPath(target.file.path));
  return { hint: place, highlight: column, run };
}
