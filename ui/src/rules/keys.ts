// The keyboard in a column.
import type { Scope } from "../bindings/Scope";
import { openMenu, type MenuItem } from "../kit/menu.svelte";
import type { Bindings } from "../lib/shortcuts";
import { moveToScope, openInEditor, remove, shift } from "./actions";
import type { Board } from "./board.svelte";
import { beginAdd, beginEdit } from "./drafts.svelte";
import type { Item } from "./items";
import { destinations, itemMenu } from "./menus";

const PAGE = 10;

/** For the list of shortcuts: the keys, and the message `board-key-<name>`. */
export const KEY_HELP: [string[], string][] = [
  [["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"], "go"],
  [["Shift+ArrowUp", "Shift+ArrowDown"], "extend"],
  [["Mod+ArrowUp", "Mod+ArrowDown", "Space"], "toggle"],
  [["Mod+A"], "all"],
  [["M", "C"], "menu"],
  [["Alt+ArrowLeft", "Alt+ArrowRight"], "across"],
  [["Alt+ArrowUp", "Alt+ArrowDown"], "reorder"],
  [["Enter"], "edit"],
  [["N"], "add"],
  [["O"], "open"],
  [["F"], "fold"],
  [["Delete"], "delete"],
  [["/"], "filter"],
];

export function columnKeys(board: Board, scope: Scope, anchor: () => HTMLElement): Bindings {
  const current = (): Item | undefined => board.itemsIn(scope)[board.cursorIn(scope)];
  const neighbour = (step: number): Scope | undefined =>
    board.lanes[board.lanes.findIndex((lane) => lane.scope === scope) + step]?.scope;
  const onItem = (run: (item: Item) => unknown) => (): void => {
    const item = current();
    if (item) run(item);
  };
  const onSubjects = (run: (items: Item[]) => unknown): (() => void) =>
    onItem((item) => {
      const items = board.subjects(board.selected.find((chosen) => chosen.scope === scope) ?? item);
      if (items.length > 0) run(items);
    });

  function go(step: number, how: "only" | "extend" | "keep"): void {
    const [from, items] = [current(), board.itemsIn(scope)];
    if (!from) return;
    if (how === "extend" && board.selection.size === 0) board.choose(from, "only");
    const index = Math.max(0, Math.min(board.cursorIn(scope) + step, items.length - 1));
    if (how === "keep") board.cursors[scope] = index;
    else board.choose(items[index], how);
    void board.views[scope]?.reveal(index);
  }

  function cross(step: number): void {
    const next = neighbour(step);
    if (!next) return;
    board.clearSelection();
    board.views[next]?.focus();
    void board.views[next]?.reveal(board.cursorIn(next));
  }

  async function show(menu: MenuItem[]): Promise<void> {
    await board.views[scope]?.reveal(board.cursorIn(scope));
    openMenu(anchor(), menu);
  }

  const across = (step: number): (() => void) =>
    onSubjects((items) => {
      const next = neighbour(step);
      if (next) void moveToScope(board, items, next, false);
    });
  const showAll = onItem((item) => show(itemMenu(board, item, show)));

  return {
    ArrowUp: () => go(-1, "only"),
    ArrowDown: () => go(1, "only"),
    PageUp: () => go(-PAGE, "only"),
    PageDown: () => go(PAGE, "only"),
    Home: () => go(-Infinity, "only"),
    End: () => go(Infinity, "only"),
    "Shift+ArrowUp": () => go(-1, "extend"),
    "Shift+ArrowDown": () => go(1, "extend"),
    "Mod+ArrowUp": () => go(-1, "keep"),
    "Mod+ArrowDown": () => go(1, "keep"),
    ArrowLeft: () => cross(-1),
    ArrowRight: () => cross(1),
    Space: onItem((item) => board.choose(item, "toggle")),
    "Mod+Space": onItem((item) => board.choose(item, "toggle")),
    "Mod+A": () => board.selectAll(scope),
    Escape: () => board.selection.size > 0 && board.clearSelection(),
    M: onSubjects((items) => show(destinations(board, items, false))),
    C: onSubjects((items) => show(destinations(board, items, true))),
    "Alt+ArrowLeft": across(-1),
    "Alt+ArrowRight": across(1),
    "Alt+ArrowUp": onSubjects((items) => shift(board, items, -1)),
    "Alt+ArrowDown": onSubjects((items) => shift(board, items, 1)),
    Enter: onItem(beginEdit),
    F2: onItem(beginEdit),
    N: () => beginAdd(scope, current()),
    O: onItem(openInEditor),
    F: onItem(({ file }) => {
      board.cursors[scope] = board.itemsIn(scope).findIndex((item) => item.file === file);
      board.fold(file);
    }),
    Delete: onSubjects(remove),
    Backspace: onSubjects(remove),
    ContextMenu: showAll,
    "Shift+F10": showAll,
  };
}
