// The drop targets that the window's frame offers to every screen.
import { t } from "../lib/i18n.svelte";
import { fileName } from "../lib/paths.svelte";
import { session } from "../lib/session.svelte";

export interface ProjectTarget {
  root: string;
  name: string;
  element: HTMLElement;
}

/** The sidebar's row for a project other than the open one. */
export function projectAt(under: Element): ProjectTarget | null {
  const element = under.closest<HTMLElement>("[data-drop-project]");
  const root = element?.dataset.dropProject;
  if (!element || !root || root === session.mainRoot) return null;
  return { root, name: fileName(root), element };
}

export function memoryTabAt(under: Element): HTMLElement | null {
  return under.closest<HTMLElement>("[data-drop-screen=memory]");
}

export function dropHint(copy: boolean, place: string): string {
  return t(copy ? "drag-copy-to" : "drag-move-to", { place });
}
