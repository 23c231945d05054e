<script lang="ts">
  import { untrack } from "svelte";
  import type { MemoryDetail } from "../../bindings/MemoryDetail";
  import type { MemoryRow } from "../../bindings/MemoryRow";
  import FormDialog, { type Submit } from "../../kit/FormDialog.svelte";
  import Button from "../../kit/Button.svelte";
  import Notice from "../../kit/Notice.svelte";
  import TextArea from "../../kit/TextArea.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { call, errorText } from "../../lib/call";
  import { t } from "../../lib/i18n.svelte";
  import { resource } from "../../lib/resource.svelte";
  import Markdown from "../../markdown/Markdown.svelte";
  import { change } from "../actions";
  import TypeChoice from "./TypeChoice.svelte";

  interface Props {
    row: MemoryRow;
    ondone?: () => unknown;
    onclose: () => void;
  }

  let { row, ondone, onclose }: Props = $props();

  const { path, name, type } = untrack(() => row);
  const onDisk = resource(() => call<MemoryDetail>("memory_detail", { path }));
  /** The version that the typed text started from. */
  let base: MemoryDetail | undefined = $state.raw();
  let saving = $state(false);
  let text: HTMLTextAreaElement | undefined = $state();
  const typed = $state({ description: "", hook: "", body: "", type });

  /** Only what was changed is sent, so that an outside change to the rest stays. */
  const revision = $derived({
    description: typed.description === (base?.description ?? "") ? null : typed.description,
    hook: typed.hook === (base?.hook ?? "") ? null : typed.hook,
    body: typed.body === (base?.body ?? "") ? null : typed.body,
    memory_type: typed.type === type ? null : typed.type,
  });
  const dirty = $derived(Object.values(revision).some((value) => value !== null));
  const newer = $derived(saving || onDisk.value?.hash === base?.hash ? undefined : onDisk.value);

  $effect(() => {
    if (newer && !dirty) untrack(() => startFrom(newer, false));
  });

  function startFrom(version: MemoryDetail, keepTyped: boolean): void {
    const kept = keepTyped ? revision : undefined;
    typed.description = kept?.description ?? version.description ?? "";
    typed.hook = kept?.hook ?? version.hook ?? "";
    typed.body = kept?.body ?? version.body;
    base = version;
    text?.focus();
  }

  const onsubmit: Submit = async (options) => {
    const hash = base?.hash ?? null;
    saving = true;
    saving = await change({ kind: "edit", path, revision: { ...revision, hash } }, options);
    if (saving) await ondone?.();
    else onDisk.reload();
    return saving;
  };
</script>

<FormDialog
  title={t("memory-plan-edit", { name })}
  width={680}
  ready={base !== undefined && dirty && !newer}
  {dirty}
  {onsubmit}
  {onclose}
>
  {#if onDisk.error}
    <Notice tone="danger">{errorText(onDisk.error)}</Notice>
  {:else if newer && dirty}
    <Notice tone="warning" title={t("memory-form-stale")}>
      <Markdown nodes={newer.nodes} />
      {#snippet actions()}
        <Button small onclick={() => startFrom(newer, true)}>{t("memory-form-overwrite")}</Button>
      {/snippet}
    </Notice>
  {/if}
  <TextField
    bind:value={typed.description}
    label={t("memory-form-description")}
    name="description"
  />
  {#if base?.hook && base.hook !== base.description}
    <TextField
      bind:value={typed.hook}
      label={t("memory-form-hook")}
      hint={t("memory-form-hook-hint")}
      name="hook"
    />
  {/if}
  <TextArea
    bind:value={typed.body}
    bind:element={text}
    label={t("memory-form-body")}
    rows={9}
    name="body"
    data-autofocus
  />
  <TypeChoice bind:value={typed.type} />
</FormDialog>
