// The drop targets that the window's frame offers to every screen.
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

/** The tab of the given screen. */
export function tabAt(under: Element, screen: "memory" | "rules"): HTMLElement | null {
  return under.closest<HTMLElement>(`[data-drop-screen="${screen}"]`);
}
