import type { Project } from "../bindings/Project";
import type { Preferences } from "../bindings/Preferences";
import { fileName, homePath } from "../lib/paths.svelte";

export type Group = "pinned" | "recent" | "gone" | "hidden";

export type SidebarRow =
  | { group: Group; count: number }
  /** `qualifier` tells apart two projects of one name. */
  | { project: Project; qualifier: string | null };

const GROUPS: Group[] = ["pinned", "recent", "gone", "hidden"];

/** The sidebar's rows. `projects` come with the most recent first, and stay so within a group. */
export function sidebarRows(
  projects: Project[],
  preferences: Pick<Preferences, "pinned" | "hidden">,
  filter: string,
  showHidden: boolean,
): SidebarRow[] {
  const wanted = filter.trim().toLowerCase();
  const [pinned, hidden] = [new Set(preferences.pinned), new Set(preferences.hidden)];
  const groupOf = ({ root, exists }: Project): Group =>
    hidden.has(root) ? "hidden" : !exists ? "gone" : pinned.has(root) ? "pinned" : "recent";

  const namesakes = new Map<string, number>();
  for (const { name } of projects) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
  const toRow = (project: Project): SidebarRow => {
    const { name } = project;
    const parent = fileName(project.root.slice(0, -name.length));
    return { project, qualifier: namesakes.get(name) === 1 ? null : parent };
  };

  const matching = projects.filter(({ root }) => homePath(root).toLowerCase().includes(wanted));
  return GROUPS.flatMap((group) => {
    const members = matching.filter((project) => groupOf(project) === group);
    if (members.length === 0) return [];
    const isFolded = group === "hidden" && !showHidden && !wanted;
    return [{ group, count: members.length }, ...(isFolded ? [] : members.map(toRow))];
  });
}
