<script lang="ts">
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import GitBranch from "@lucide/svelte/icons/git-branch";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { OpenProject } from "../bindings/OpenProject";
  import Button from "../kit/Button.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Menu from "../kit/Menu.svelte";
  import type { MenuItem } from "../kit/menu.svelte";
  import { toastError } from "../kit/toast.svelte";
  import { runCommand } from "../lib/commands.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation, PROJECT_SCREENS, SCREEN_KEYS } from "../lib/navigation.svelte";
  import { below, fileName, homePath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { describeKeys } from "../lib/shortcuts";
  import { parts } from "./parts";

  const MOST_FOLDERS = 12;

  let dialog: "startFolder" | "release" | null = $state(null);

  const project = $derived(session.snapshot.project as OpenProject);
  const worktree = $derived(project.worktrees.find(({ path }) => path === project.root));
  const folderName = (folder: string): string => below(project.root, folder) || t("app-start-root");

  function worktreeItems(): MenuItem[] {
    return project.worktrees.map(({ path, branch }) => ({
      label: branch ?? t("app-detached"),
      hint: homePath(path),
      checked: path === project.root,
      run: () => session.open(path),
    }));
  }

  /** The folders that were started in, or that have instructions of their own, are the likely ones. */
  function startItems(): MenuItem[] {
    const nested = project.report.on_demand.filter((entry) => !entry.git_ignored);
    const used = session.projects.find(({ root }) => root === project.main_root)?.starts ?? [];
    const folders = new Set([
      project.root,
      project.start,
      ...used,
      ...nested.map((entry) => entry.folder),
    ]);
    const offered = [...folders].filter((folder) => below(project.root, folder) !== null);
    return [
      ...offered.slice(0, MOST_FOLDERS).map((folder) => ({
        label: folderName(folder),
        checked: folder === project.start,
        run: () => session.startIn(folder).catch(toastError),
      })),
      "separator",
      { label: t("app-start-other"), run: () => (dialog = "startFolder") },
    ];
  }

  function toggleWhatIf(): void {
    if (navigation.whatIfOpen && navigation.screen === "loads") navigation.whatIfOpen = false;
    else navigation.showWhatIf();
  }
</script>

<header>
  <div class="line">
    <h1 class="truncate">{fileName(project.main_root)}</h1>
    <code class="path muted truncate" title={project.root}>{homePath(project.root)}</code>
    {#if project.worktrees.length > 1}
      <Menu icon={GitBranch} label={t("app-worktree")} items={worktreeItems} data-worktree>
        <span class="value truncate">{worktree?.branch ?? t("app-detached")}</span>
      </Menu>
    {/if}
    <Menu label={t("app-start-hint")} items={startItems} data-start-folder>
      <span class="muted">{t("app-start-in")}</span>
      <span class="value truncate">{folderName(project.start)}</span>
    </Menu>
    <Button
      icon={session.release.coverage === "measured" ? undefined : TriangleAlert}
      title={word("app-release-from", session.release.origin)}
      onclick={() => (dialog = "release")}
      data-release
    >
      {t("app-release", { version: session.release.version })}
      <span class="mode muted">· {word("app-mode", project.mode ?? "claude-md")}</span>
    </Button>
  </div>
  <div class="line">
    <nav aria-label={t("app-screens")}>
      {#each PROJECT_SCREENS as screen (screen)}
        <button
          type="button"
          aria-current={navigation.screen === screen ? "page" : undefined}
          title={describeKeys(SCREEN_KEYS[screen])}
          data-go={screen}
          data-drop-screen={screen === "memory" ? screen : undefined}
          onclick={() => navigation.show(screen)}
        >
          {word("app-screen", screen)}
          {#if screen === "checks"}<Lazy load={parts.checksCount} />{/if}
        </button>
      {/each}
    </nav>
    <Button
      variant="ghost"
      icon={FlaskConical}
      aria-pressed={navigation.whatIfOpen && navigation.screen === "loads"}
      onclick={toggleWhatIf}
    >
      {t("app-what-if")}
    </Button>
    <IconButton icon={RefreshCw} label={t("app-refresh")} onclick={() => runCommand("refresh")} />
  </div>
</header>

{#if dialog}<Lazy load={parts[dialog]} props={{ onclose: () => (dialog = null) }} />{/if}

<style>
  header {
    display: grid;
    gap: 6px;
    padding: 14px 20px 0;
    border-bottom: 1px solid var(--border);
    container-type: inline-size;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  h1 {
    font-size: var(--text-title);
  }
  .path {
    flex: 1;
    padding-top: 2px;
  }
  .value {
    max-width: 150px;
  }
  .mode {
    font-weight: 400;
  }
  @container (max-width: 960px) {
    .mode {
      display: none;
    }
  }
  nav {
    display: flex;
    flex: 1;
    margin-left: -10px;
  }
  nav button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    height: 36px;
    padding: 0 10px;
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 500;
  }
  nav button:hover,
  nav [aria-current] {
    color: var(--text);
  }
  nav [aria-current]::after {
    content: "";
    position: absolute;
    inset: auto 10px -1px;
    border-bottom: 2px solid;
  }
</style>
