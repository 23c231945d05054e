import type { Launch } from "../bindings/Launch";
import type { Project } from "../bindings/Project";
import type { Release } from "../bindings/Release";
import type { Report } from "../bindings/Report";
import type { Snapshot } from "../bindings/Snapshot";
import { toastError } from "../kit/toast.svelte";
import { call, CommandError } from "./call";
import type { Language } from "./i18n.svelte";
import { navigation } from "./navigation.svelte";
import { anchors } from "./paths.svelte";
import { preferences } from "./preferences.svelte";

/** What the window is looking at. Rust holds the truth; this is its latest snapshot. */
class Session {
  /** Set by `begin` before the first component mounts. */
  snapshot: Snapshot = $state.raw() as unknown as Snapshot;
  /** Null until the list has been read. */
  listed: Project[] | null = $state.raw(null);

  /** Grows when any project may have changed: after a write, a refresh or a return of the focus. */
  sweep: number = $state(0);

  /** Grows whenever files, the project or the host have changed. */
  readonly revision: number = $derived(this.snapshot.revision);
  readonly home: string = $derived(this.snapshot.home);
  readonly release: Release = $derived(this.snapshot.release);
  /** The folder in which Claude Code starts. */
  readonly start: string | null = $derived(this.snapshot.project?.start ?? null);
  /** The top of the checkout, or of a project that has no git. */
  readonly root: string | null = $derived(this.snapshot.project?.root ?? null);
  readonly mainRoot: string | null = $derived(this.snapshot.project?.main_root ?? null);
  readonly report: Report | null = $derived(this.snapshot.project?.report ?? null);
  /** The report under the what-if switches. Only Loads shows it. */
  readonly hypothesis: Report | null = $derived(this.snapshot.project?.hypothesis ?? null);
  readonly projects: Project[] = $derived(this.listed ?? []);

  async begin(): Promise<void> {
    const launch = await call<Launch>("app_launch");
    this.#show(launch.snapshot);
    await preferences.adopt(launch.preferences, launch.system_language as Language);
    for (const problem of launch.problems) toastError(new CommandError(problem));
  }

  /** Opens the project at `folder`. A failure is shown as a toast. */
  open(folder: string): Promise<void> {
    return this.#startIn(folder, null).catch(toastError);
  }

  /** Starts in another folder of the open project. */
  startIn(folder: string): Promise<void> {
    return this.#startIn(folder, this.root);
  }

  /** A bare repository has no files of its own, so its first worktree stands in. */
  openProject(project: Project): Promise<void> {
    return this.open(project.worktrees[0]?.path ?? project.root);
  }

  /** Asks for a folder with the system's dialog, and opens it. */
  async browse(): Promise<void> {
    const folder = await call<string | null>("app_pick_folder");
    if (folder) await this.add(folder);
  }

  /** Opens a folder and keeps it in the list of projects, also if it was hidden. */
  async add(folder: string): Promise<void> {
    try {
      const added = await call<Launch>("app_add", { folder });
      await preferences.adopt(added.preferences);
      this.#enter(added.snapshot);
    } catch (error) {
      toastError(error);
    }
  }

  async sync(): Promise<void> {
    const newer = await call<Snapshot | null>("app_snapshot", { after: this.snapshot.serial });
    if (newer) this.#show(newer);
  }

  async listProjects(): Promise<void> {
    const listed = await call<Project[]>("app_projects");
    if (this.listed) this.sweep += 1;
    this.listed = listed;
  }

  async #startIn(folder: string, root: string | null): Promise<void> {
    this.#enter(await call<Snapshot>("app_open", { folder, root }));
  }

  #enter(snapshot: Snapshot): void {
    this.#show(snapshot);
    navigation.show(navigation.inProject ? navigation.screen : "loads");
  }

  #show(snapshot: Snapshot): void {
    // Answers can overtake each other.
    if (this.snapshot && snapshot.serial <= this.snapshot.serial) return;
    this.snapshot = snapshot;
    anchors.home = snapshot.home;
    anchors.start = snapshot.project?.start ?? "";
  }
}

export const session = new Session();
