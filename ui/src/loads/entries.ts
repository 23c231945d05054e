import type { Entry } from "../bindings/Entry";
import { t } from "../lib/i18n.svelte";
import { fileName, shortPath } from "../lib/paths.svelte";

/** The auto memory folder's path is long and says little, so the index goes by its name. */
export function entryName(entry: Entry): string {
  if (entry.kind === "setting") return t("loads-managed-setting");
  return entry.reason.kind === "memory-index" ? fileName(entry.path) : shortPath(entry.path);
}

export function isEditable(entry: Entry): boolean {
  return entry.kind !== "setting";
}
