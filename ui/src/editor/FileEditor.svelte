<!-- One open file: its actions, notices, `paths` form, text and counts. -->
<script lang="ts">
  import ExternalLink from "@lucide/svelte/icons/external-link";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Save from "@lucide/svelte/icons/save";
  import Search from "@lucide/svelte/icons/search";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import type { EditorOutline } from "../bindings/EditorOutline";
  import Badge from "../kit/Badge.svelte";
  import Button from "../kit/Button.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Menu from "../kit/Menu.svelte";
  import Notice from "../kit/Notice.svelte";
  import { toastError } from "../kit/toast.svelte";
  import { call } from "../lib/call";
  import { provideCommands } from "../lib/commands.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import { homePath, shortPath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { describeKeys, onKeys } from "../lib/shortcuts";
  import type { Buffer } from "./buffers.svelte";
  import CodeView from "./CodeView.svelte";
  import OutsideChange from "./OutsideChange.svelte";
  import PathsForm from "./PathsForm.svelte";

  const props: { buffer: Buffer; onclose: () => void } = $props();
  const { buffer, onclose } = untrack(() => ({ ...props }));

  let code: CodeView | undefined = $state();
  let outline: EditorOutline | undefined = $state.raw();
  let unreadable: Error | null = $state.raw(null);

  const file = $derived(buffer.file);

  $effect(() => {
    void session.revision;
    untrack(() => buffer.refresh()).then(
      () => (unreadable = null),
      (error: Error) => (unreadable = error),
    );
  });

  function save(): void {
    buffer.save().catch(toastError);
  }

  function outside(command: string): () => void {
    return () => void call(command, { path: buffer.path }).catch(toastError);
  }

  const actions = $derived([
    {
      label: t("editor-open-outside"),
      icon: ExternalLink,
      disabled: !file.exists,
      run: outside("changes_open_outside"),
    },
    { label: t("editor-show-in-folder"), icon: FolderOpen, run: outside("changes_show_in_folder") },
    {
      label: t("editor-discard"),
      icon: RotateCcw,
      danger: true,
      disabled: !buffer.dirty,
      run: () => buffer.rebase(file.text),
    },
  ]);

  provideCommands(() => [
    { id: "save", title: t("editor-save"), keys: "Mod+S", icon: Save, run: save },
  ]);
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only hears keys from the controls in it) -->
<div class="editor" data-editor onkeydown={onKeys({ Escape: onclose })}>
  <div class="top">
    <h2 class="mono truncate" title={buffer.path}>{shortPath(buffer.path)}</h2>
    {#if buffer.dirty}
      <Badge tone="warning">{t("editor-unsaved")}</Badge>
    {:else if !file.exists}
      <Badge>{t("editor-new")}</Badge>
    {/if}
    <span class="actions">
      <IconButton icon={Search} label={t("editor-find")} onclick={() => code?.find()} />
      <Menu label={t("app-more")} items={actions} />
      <Button
        variant="primary"
        disabled={!buffer.canSave}
        title={describeKeys("Mod+S")}
        onclick={save}
      >
        {t(file.exists ? "editor-save" : "editor-create")}
      </Button>
      <IconButton icon={X} label={t("app-close")} onclick={onclose} />
    </span>
  </div>
  <div class="notices">
    {#if file.real_path !== buffer.path}
      <p class="small muted">{t("editor-real-path", { real: homePath(file.real_path) })}</p>
    {/if}
    {#if file.locked}
      <Notice title={t("editor-read-only")}>{say(file.locked)}</Notice>
    {:else if unreadable}
      <Notice tone="danger">{unreadable.message}</Notice>
    {:else if buffer.diverged}
      <OutsideChange {buffer} />
    {:else if file.takes_paths && outline}
      <PathsForm {buffer} patterns={outline.patterns} />
    {/if}
  </div>
  <CodeView bind:this={code} {buffer} onoutline={(found) => (outline = found)} />
  <div class="status small muted number">
    <span data-counts>
      {#if outline}{t("editor-counts", { lines: outline.lines, tokens: outline.tokens })}{/if}
    </span>
    <span class="truncate">{t("editor-hint", { key: describeKeys("Mod") })}</span>
  </div>
</div>

<style>
  .editor {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .top,
  .actions,
  .status {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .top {
    padding: 10px 12px 10px 16px;
  }
  h2 {
    font-size: var(--text-base);
  }
  .actions {
    flex: none;
    gap: 4px;
    margin-left: auto;
  }
  .notices {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    grid-auto-rows: max-content;
    max-height: 50%;
    padding: 0 16px;
    overflow: auto;
  }
  .notices:has(> :global(*)) {
    padding-bottom: 10px;
  }
  .status {
    justify-content: space-between;
    gap: 16px;
    padding: 6px 16px;
    border-top: 1px solid var(--border);
    white-space: nowrap;
  }
</style>
