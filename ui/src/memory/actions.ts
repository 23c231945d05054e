// What can be done to memories, for menus, buttons, keys and drops alike.
import type { MemoryIntent } from "../bindings/MemoryIntent";
import type { MemoryPlacement } from "../bindings/MemoryPlacement";
import type { MemoryRow } from "../bindings/MemoryRow";
import type { Scope } from "../bindings/Scope";
import type { MenuItem } from "../kit/menu.svelte";
import { t, word } from "../lib/i18n.svelte";
import { navigation } from "../lib/navigation.svelte";
import { propose, type ProposeOptions } from "../preview/propose.svelte";
import { RULE_SCOPES } from "../rules/scopes";
import { TYPES } from "./items";
import type { Model } from "./model.svelte";

export function change(memory: MemoryIntent, options?: ProposeOptions): Promise<boolean> {
  return propose({ memory }, options);
}

export function pathsOf(rows: { path: string }[]): string[] {
  return rows.map((row) => row.path);
}

export function remove(rows: { path: string }[]): Promise<boolean> {
  return change({ kind: "delete", paths: pathsOf(rows) });
}

export function promote(rows: { path: string }[], scope: Scope, copy = false): Promise<boolean> {
  return change({ kind: "promote", paths: pathsOf(rows), to: { kind: "scope", scope }, copy });
}

export function transfer(rows: MemoryRow[], project: string, copy = false): Promise<boolean> {
  return change({ kind: "transfer", paths: pathsOf(rows), project, copy });
}

export function reorder(rows: MemoryRow[], to: MemoryPlacement): Promise<boolean> {
  return change({ kind: "reorder", paths: pathsOf(rows), to });
}

export function switchMemory(enabled: boolean, scope: Scope | null): Promise<boolean> {
  return propose({ configure: { kind: "memory-enabled", enabled, scope } });
}

export function scopeItems(run: (scope: Scope) => unknown): MenuItem[] {
  return RULE_SCOPES.map((scope) => ({
    label: word("memory-promote", scope),
    hint: word("memory-audience", scope),
    run: () => run(scope),
  }));
}

function typeItems(rows: MemoryRow[]): MenuItem[] {
  return TYPES.map((type) => ({
    label: word("memory-type", type),
    checked: rows.every((row) => row.type === type),
    run: () => change({ kind: "retype", paths: pathsOf(rows), memory_type: type }),
  }));
}

/** Everything that can be done to these memories. */
export function menuFor(model: Model, rows: MemoryRow[]): MenuItem[] {
  const [row] = rows;
  const own: MenuItem[] =
    rows.length > 1
      ? [{ label: t("memory-merge"), run: () => (model.form = { kind: "merge", rows }) }]
      : [
          { label: t("memory-edit"), keys: "E", run: () => (model.form = { kind: "edit", row }) },
          {
            label: t("memory-rename"),
            keys: "F2",
            run: () => (model.form = { kind: "rename", row }),
          },
          { label: t("memory-open-file"), run: () => navigation.edit(row.path) },
        ];
  return [
    ...own,
    "separator",
    ...scopeItems((scope) => promote(rows, scope)),
    { label: t("memory-to-project"), run: () => (model.form = { kind: "transfer", rows }) },
    { label: t("memory-to-top"), run: () => reorder(rows, { kind: "top" }) },
    { label: t("memory-to-bottom"), run: () => reorder(rows, { kind: "bottom" }) },
    "separator",
    { heading: t("memory-retype") },
    ...typeItems(rows),
    "separator",
    { label: t("memory-delete"), keys: "Delete", danger: true, run: () => remove(rows) },
  ];
}
