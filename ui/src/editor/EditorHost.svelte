<!-- Shows the editor over the current screen, or a way back to text that is not saved. -->
<script lang="ts">
  import FilePen from "@lucide/svelte/icons/file-pen";
  import { onMount } from "svelte";
  import type { Scope } from "../bindings/Scope";
  import Button from "../kit/Button.svelte";
  import Drawer from "../kit/Drawer.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Menu from "../kit/Menu.svelte";
  import { toastError } from "../kit/toast.svelte";
  import { call } from "../lib/call";
  import { provideCommands } from "../lib/commands.svelte";
  import { onClosing } from "../lib/events";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { fileName, shortPath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { RULE_SCOPES } from "../rules/scopes";
  import { keepAll, unsavedPaths } from "./buffers.svelte";

  const loadEditor = (): Promise<typeof import("./Editor.svelte")> => import("./Editor.svelte");

  const unsaved = $derived(
    [...unsavedPaths].map((path) => ({ label: shortPath(path), run: () => navigation.edit(path) })),
  );

  onMount(() => {
    call<string[]>("changes_unsaved_paths").then(
      (paths) => paths.forEach((path) => unsavedPaths.add(path)),
      toastError,
    );
  });

  onClosing(keepAll);

  provideCommands(() => {
    const scopes: Scope[] = session.start ? RULE_SCOPES : ["user"];
    return scopes.map((scope) => ({
      id: `edit-${scope}`,
      title: t("editor-open-scope", { scope: word("scope", scope) }),
      icon: FilePen,
      run: async () => navigation.edit(await call<string>("changes_scope_file", { scope })),
    }));
  });

  // Going to another screen closes the editor, unless a file was opened along with it.
  let last = { screen: navigation.screen, file: navigation.file };
  $effect(() => {
    const { screen, file } = navigation;
    if (screen !== last.screen && file === last.file) navigation.file = null;
    last = { screen, file };
  });
</script>

{#if navigation.file}
  <Drawer name="editor" label={t("editor-label")}><Lazy load={loadEditor} /></Drawer>
{:else if unsavedPaths.size > 0}
  <div class="unsaved" data-unsaved>
    <span class="icon"><FilePen size={14} /></span>
    <span class="words">{t("editor-unsaved-files", { count: unsavedPaths.size })}</span>
    {#if unsaved.length === 1}
      <Button small onclick={unsaved[0].run}>
        {t("editor-go-back", { name: fileName(unsaved[0].label) })}
      </Button>
    {:else}
      <Menu small label={t("editor-go-back-to")} items={unsaved}>{t("editor-go-back-to")}</Menu>
    {/if}
  </div>
{/if}

<style>
  .unsaved {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 20px;
    border-top: 1px solid var(--border);
    background: var(--warning-soft);
  }
  .icon {
    display: flex;
    color: var(--warning);
  }
  .words {
    flex: 1;
  }
</style>
