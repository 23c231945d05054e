// Where dragged memories can land: a rule scope, another project, or another place in the index.
import type { MemoryRow } from "../bindings/MemoryRow";
import type { Scope } from "../bindings/Scope";
import type { DragSource, Drop, Pointer } from "../drag/drag.svelte";
import { dropHint, projectAt } from "../drag/targets";
import { t, word } from "../lib/i18n.svelte";
import { promote, reorder, transfer } from "./actions";
import type { Model } from "./model.svelte";

export function dragOf(model: Model, row: MemoryRow): DragSource {
  const rows = model.along(row);
  return {
    label: row.description,
    count: rows.length,
    canCopy: true,
    over: (pointer) =>
      onScope(rows, pointer) ?? onProject(rows, pointer) ?? onRow(model, rows, pointer),
  };
}

function onScope(rows: MemoryRow[], { element, copy }: Pointer): Drop | null {
  const highlight = element.closest<HTMLElement>("[data-drop-scope]");
  if (!highlight) return null;
  const scope = highlight.dataset.dropScope as Scope;
  const hint = t("memory-drop-promote", { scope: word("scope", scope) });
  return { hint, highlight, run: () => promote(rows, scope, copy) };
}

function onProject(rows: MemoryRow[], { element, copy }: Pointer): Drop | null {
  const project = projectAt(element);
  if (!project) return null;
  return {
    hint: dropHint(copy, project.name),
    highlight: project.element,
    run: () => transfer(rows, project.root, copy),
  };
}

function onRow(model: Model, rows: MemoryRow[], { element, y }: Pointer): Drop | null {
  const box = element.closest<HTMLElement>("[data-memory]");
  const anchor = model.rows.find((row) => row.name === box?.dataset.memory);
  if (!box || !anchor || !hasOwnLine(anchor) || model.order !== "index") return null;
  if (rows.some((row) => row.path === anchor.path)) return null;
  const { top, height } = box.getBoundingClientRect();
  const kind = y < top + height / 2 ? "before" : "after";
  return {
    hint: t(`memory-drop-${kind}`, anchor),
    highlight: box.querySelector<HTMLElement>(`[data-edge=${kind}]`) ?? undefined,
    run: () => reorder(rows, { kind, path: anchor.path }),
  };
}

export function hasOwnLine(row: MemoryRow): boolean {
  return row.index_line !== null && row.via === null;
}
