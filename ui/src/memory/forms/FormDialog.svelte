<!-- A form that leads to a preview. It stays open, with what was typed, until the change is made. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { MemoryIntent } from "../../bindings/MemoryIntent";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import Kbd from "../../kit/Kbd.svelte";
  import Notice from "../../kit/Notice.svelte";
  import { errorText } from "../../lib/call";
  import { t } from "../../lib/i18n.svelte";
  import { onKeys } from "../../lib/shortcuts";
  import { propose } from "../../preview/propose.svelte";

  interface Props {
    title: string;
    /** Null while the form is not filled in. */
    intent: MemoryIntent | null;
    /** Whether closing would lose typed text. */
    dirty?: boolean;
    width?: number;
    /** Wraps the change, to act before and after it. */
    around?: (change: () => Promise<boolean>) => Promise<boolean>;
    onclose: () => void;
    children: Snippet;
  }

  let {
    title,
    intent,
    dirty = false,
    width,
    around = (change) => change(),
    onclose,
    children,
  }: Props = $props();

  const id = $props.id();
  let error: Error | null = $state.raw(null);
  let leaving = $state(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const memory = intent;
    if (!memory) return;
    [error, leaving] = [null, false];
    if (await around(() => propose({ memory }, { onerror: (cause) => (error = cause) }))) onclose();
  }

  function close(): void {
    if (dirty) leaving = !leaving;
    else onclose();
  }
</script>

<Dialog {title} {width} onclose={close} onkeydown={onKeys({ "Mod+Enter": submit })}>
  <form {id} onsubmit={submit}>
    {@render children()}
    {#if error}<Notice tone="danger">{errorText(error)}</Notice>{/if}
  </form>
  {#snippet footer()}
    {#if leaving}
      <span class="question" role="alert">{t("memory-form-leave")}</span>
      <Button onclick={close}>{t("memory-form-stay")}</Button>
      <Button variant="danger" onclick={onclose}>{t("memory-form-discard")}</Button>
    {:else}
      <Button onclick={close}>{t("app-cancel")}</Button>
      <Button variant="primary" type="submit" form={id} disabled={!intent}>
        {t("memory-form-preview")}<Kbd keys="Mod+Enter" />
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .question {
    margin-right: auto;
  }
</style>
