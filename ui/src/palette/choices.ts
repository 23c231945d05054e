// What the palette offers for the typed text.
import Folder from "@lucide/svelte/icons/folder";
import Plus from "@lucide/svelte/icons/plus";
import type { Scope } from "../bindings/Scope";
import type { SearchHit } from "../bindings/SearchHit";
import type { Icon } from "../kit/types";
import { allCommands } from "../lib/commands.svelte";
import { t } from "../lib/i18n.svelte";
import { homePath } from "../lib/paths.svelte";
import { session } from "../lib/session.svelte";
import { propose } from "../preview/propose.svelte";
import { reveal } from "./reveal";

interface Action {
  title: string;
  icon?: Icon;
  keys?: string;
  hint?: string;
}

export type Choice = { group: string; run: () => unknown } & (Action | { hit: SearchHit });

const PROJECTS_SHOWN = 5;

/** Whether each typed word is in the name. */
function fits(name: string, text: string): boolean {
  return text
    .toLowerCase()
    .split(/\s+/)
    .every((word) => name.toLowerCase().includes(word));
}

export function commands(text: string): Choice[] {
  const fitting = allCommands().filter(({ title }) => fits(title, text));
  return fitting.map((command) => ({ ...command, group: t("search-commands") }));
}

export function projects(text: string): Choice[] {
  const fitting = session.projects.filter(({ exists, name }) => exists && fits(name, text));
  return fitting.slice(0, PROJECTS_SHOWN).map((project) => ({
    group: t("search-projects"),
    title: project.name,
    hint: homePath(project.root),
    icon: Folder,
    run: () => session.openProject(project),
  }));
}

export function hits(matches: SearchHit[]): Choice[] {
  const group = t("search-hits");
  return matches.map((hit) => ({ group, hit, run: () => reveal(hit) }));
}

/** Telling Claude something does not save it, so text that is nowhere can be saved here. */
export function additions(text: string): Choice[] {
  const scopes: Scope[] = session.start ? ["user", "project", "local", "auto"] : ["user"];
  const count = session.projects.filter((project) => project.exists).length;
  return scopes.map((scope) => ({
    group: t("search-nothing-saved", { text }),
    title:
      scope === "auto"
        ? t("search-add-memory")
        : t("search-add-rule", { scope: t(`scope-${scope}`) }),
    hint: t(`board-for-${scope}`, { count }),
    icon: Plus,
    run: () => propose({ rules: { kind: "add", text, to: { kind: "scope", scope } } }),
  }));
}
