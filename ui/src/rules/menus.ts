import { applyFix } from "../checks/findings.svelte";
import type { MenuItem } from "../kit/menu.svelte";
import { say, t } from "../lib/i18n.svelte";
import { navigation } from "../lib/navigation.svelte";
import { shortPath } from "../lib/paths.svelte";
import { areHome, moveToScope, openInEditor, remove, shift } from "./actions";
import type { Board, Question } from "./board.svelte";
import { beginAdd, beginEdit } from "./drafts.svelte";
import { findingsOn } from "./findings";
import { pathOf, type Item } from "./items";

const QUESTIONS: Question["kind"][] = ["paths", "folder", "file", "project"];

/** The "Move to…" or "Copy to…" menu. */
export function destinations(board: Board, items: Item[], copy: boolean): MenuItem[] {
  const scopes = board.lanes.map(({ scope, mainFile }) => ({
    label: t(`scope-${scope}`),
    hint: scope === "auto" ? undefined : shortPath(mainFile),
    disabled: areHome(board, items, scope),
    run: () => moveToScope(board, items, scope, copy),
  }));
  const scope = items[0].scope === "auto" ? "project" : items[0].scope;
  const questions = QUESTIONS.map((kind) => ({
    label: t(`board-to-${kind}`),
    run: () => board.ask({ kind, items, copy, scope }),
  }));
  // The managed scope is rarely meant, so it does not come first.
  const ordered = [...scopes.slice(1), scopes[0]];
  return [
    { heading: t(copy ? "board-copy-to" : "board-move-to") },
    ...ordered,
    "separator",
    ...questions,
  ];
}

/** All that can be done with an item. `reopen` shows another menu in the same place. */
export function itemMenu(
  board: Board,
  item: Item,
  reopen: (items: MenuItem[]) => void,
): MenuItem[] {
  const items = board.subjects(item);
  const disabled = items.length === 0;
  const menu: MenuItem[] = [
    {
      label: t("board-move-to"),
      keys: "M",
      disabled,
      run: () => reopen(destinations(board, items, false)),
    },
    {
      label: t("board-copy-to"),
      keys: "C",
      disabled,
      run: () => reopen(destinations(board, items, true)),
    },
  ];
  if (item.kind !== "file") {
    menu.push(
      {
        label: t("board-move-up"),
        keys: "Alt+ArrowUp",
        disabled,
        run: () => shift(board, items, -1),
      },
      {
        label: t("board-move-down"),
        keys: "Alt+ArrowDown",
        disabled,
        run: () => shift(board, items, 1),
      },
    );
  }
  menu.push("separator");
  if (item.kind === "row")
    menu.push({ label: t("app-edit"), keys: "Enter", disabled, run: () => beginEdit(item) });
  if (item.scope === "auto") {
    menu.push({
      label: t("board-show-memory"),
      run: () => navigation.show("memory", { path: pathOf(item) }),
    });
  } else {
    const label = t(item.kind === "file" ? "board-add-in-file" : "board-add-below");
    menu.push({
      label,
      keys: "N",
      disabled: item.file.locked !== null,
      run: () => beginAdd(item.scope, item),
    });
  }
  menu.push({ label: t("board-open-editor"), keys: "O", run: () => openInEditor(item) });
  if (item.kind === "file" && item.file.verdict === "not-loaded") {
    menu.push({
      label: t("board-show-why"),
      run: () => navigation.show("loads", { path: item.file.path }),
    });
  }
  const fixes = findingsOn(item).flatMap((finding) => finding.fixes);
  if (fixes.length > 0)
    menu.push(
      "separator",
      { heading: t("board-fixes") },
      ...fixes.map((fix) => ({ label: say(fix.label), run: () => applyFix(fix) })),
    );
  return [
    ...menu,
    "separator",
    { label: t("app-delete"), keys: "Delete", danger: true, disabled, run: () => remove(items) },
  ];
}
