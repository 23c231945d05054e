<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import GitBranch from "@lucide/svelte/icons/git-branch";
  import Pin from "@lucide/svelte/icons/pin";
  import PinOff from "@lucide/svelte/icons/pin-off";
  import type { Project } from "../bindings/Project";
  import { parts } from "../frame/parts";
  import Lazy from "../kit/Lazy.svelte";
  import Menu from "../kit/Menu.svelte";
  import { openMenu, type MenuItem } from "../kit/menu.svelte";
  import { toast } from "../kit/toast.svelte";
  import { t } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { preferences } from "../lib/preferences.svelte";
  import { session } from "../lib/session.svelte";
  import SidebarItem from "./SidebarItem.svelte";

  interface Props {
    project: Project;
    qualifier: string | null;
  }

  let { project, qualifier }: Props = $props();

  const { root, name } = $derived(project);

  function open(): void {
    if (!project.exists) {
      const action = {
        label: t("app-gone-action"),
        run: () => navigation.show("memory", { path: root }),
      };
      toast(t("app-gone", { path: root }), { action });
    } else if (root !== session.mainRoot) {
      void session.openProject(project);
    } else if (!navigation.inProject) {
      navigation.show("loads");
    }
  }

  function items(): MenuItem[] {
    const isPinned = preferences.current.pinned.includes(root);
    const isHidden = preferences.current.hidden.includes(root);
    return [
      {
        label: isPinned ? t("app-unpin") : t("app-pin"),
        icon: isPinned ? PinOff : Pin,
        disabled: isHidden || !project.exists,
        run: () => preferences.toggle("pinned", root),
      },
      {
        label: isHidden ? t("app-unhide") : t("app-hide"),
        icon: isHidden ? Eye : EyeOff,
        run: () => preferences.toggle("hidden", root),
      },
    ];
  }
</script>

<div class={["project", { muted: !project.exists }]}>
  <SidebarItem
    current={navigation.inProject && root === session.mainRoot}
    title={homePath(root)}
    data-project={root}
    data-drop-project={project.exists ? root : undefined}
    onclick={open}
    oncontextmenu={(event) => openMenu(event, items())}
  >
    <span class="truncate">{name}</span>
    {#if qualifier}<span class="qualifier muted small truncate">{qualifier}</span>{/if}
    {#if project.worktrees.length > 1}
      <span
        class="worktrees muted small"
        title={t("app-worktrees", { count: project.worktrees.length })}
      >
        <GitBranch size={12} />{project.worktrees.length}
      </span>
    {/if}
    <span class="badge">
      {#if project.exists}<Lazy load={parts.projectBadge} props={{ root }} />{/if}
    </span>
  </SidebarItem>
  <span class="more"><Menu small label={t("app-project-actions", { name })} {items} /></span>
</div>

<style>
  .project {
    position: relative;
    padding-bottom: 1px;
  }
  .qualifier {
    flex: 1;
    font-weight: 400;
  }
  .worktrees {
    display: flex;
    align-items: center;
    gap: 2px;
    font-weight: 400;
  }
  .badge {
    display: flex;
    flex: none;
    justify-content: flex-end;
    min-width: 18px;
    margin-left: auto;
  }
  .more {
    position: absolute;
    top: 3px;
    right: 4px;
    display: flex;
    opacity: 0;
  }
  .project:hover .more,
  .more:focus-within {
    opacity: 1;
  }
  .project:hover .badge,
  .project:has(.more:focus-within) .badge {
    visibility: hidden;
  }
</style>
