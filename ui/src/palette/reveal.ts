import type { Scope } from "../bindings/Scope";
import { navigation } from "../lib/navigation.svelte";
import { below } from "../lib/paths.svelte";
import { session } from "../lib/session.svelte";

interface Whereabouts {
  path: string;
  line: number | null;
  scope: Scope;
  /** The main checkout's root, if the file belongs to a project. */
  project: string | null;
}

/** Shows a rule or memory of any project on its own screen, or in the editor if it has none. */
export async function reveal({ path, line, scope, project: root }: Whereabouts): Promise<void> {
  const project = session.projects.find((known) => known.exists && known.root === root);
  const worktree = project?.worktrees.findLast((tree) => below(tree.path, path) !== null);
  if (worktree && below(session.start ?? "", path) === null) await session.open(worktree.path);
  else if (project && root !== session.mainRoot) await session.openProject(project);

  const hasScreen = root ? root === session.mainRoot : session.start !== null && scope !== "auto";
  if (hasScreen)
    navigation.show(scope === "auto" ? "memory" : "rules", { path, line: line ?? undefined });
  else navigation.edit(path, line);
}
