<!-- Shows the editor over the current screen, or a way back to text that is not saved. -->
<script lang="ts">
  import FilePen from "@lucide/svelte/icons/file-pen";
  import { onMount } from "svelte";
  import type { Scope } from "../bindings/Scope";
  import Drawer from "../kit/Drawer.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Menu from "../kit/Menu.svelte";
  import { toastError } from "../kit/toast.svelte";
  import { call } from "../lib/call";
  import { provideCommands } from "../lib/commands.svelte";
  import { onClosing } from "../lib/events";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { keepAll, unsavedPaths } from "./buffers.svelte";

  const loadEditor = (): Promise<typeof import("./Editor.svelte")> => import("./Editor.svelte");

  const label = $derived(t("editor-unsaved-files", { count: unsavedPaths.size }));

  onMount(() => {
    call<string[]>("changes_unsaved_paths").then(
      (paths) => paths.forEach((path) => unsavedPaths.add(path)),
      toastError,
    );
  });

  onClosing(keepAll);

  provideCommands(() => {
    const scopes: Scope[] = session.start ? ["user", "project", "local"] : ["user"];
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
  <div class="unsaved">
    <Menu
      {label}
      icon={FilePen}
      items={[...unsavedPaths].map((path) => ({
        label: homePath(path),
        run: () => navigation.edit(path),
      }))}
    >
      {label}
    </Menu>
  </div>
{/if}

<style>
  .unsaved {
    position: absolute;
    right: 16px;
    bottom: 16px;
    z-index: var(--layer-drawer);
    border-radius: var(--radius);
    box-shadow: var(--shadow-large);
  }
</style>
