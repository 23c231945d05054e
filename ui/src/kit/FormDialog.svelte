<!-- A form in a dialog. It stays open, with what was typed, until its change is made. -->
<script lang="ts" module>
  import type { ProposeOptions } from "../preview/propose.svelte";

  /** Resolves to whether the change was made. With `options`, a refusal shows in the form. */
  export type Submit = (options: ProposeOptions) => Promise<boolean>;
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";
  import Kbd from "./Kbd.svelte";
  import Notice from "./Notice.svelte";
  import { errorText } from "../lib/call";
  import { onClosing } from "../lib/events";
  import { t } from "../lib/i18n.svelte";
  import { onKeys } from "../lib/shortcuts";

  interface Props {
    title: string;
    /** The label of the main button, for a form that does not lead to a preview. */
    verb?: string;
    ready?: boolean;
    /** Whether closing would lose typed text. */
    dirty?: boolean;
    width?: number;
    onsubmit: Submit;
    onclose: () => void;
    children: Snippet;
  }

  let { title, verb, ready = true, dirty, width, onsubmit, onclose, children }: Props = $props();

  const id = $props.id();
  let error = $state("");
  let leaving = $state(false);

  function onerror(cause: unknown): void {
    error = errorText(cause);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!ready) return;
    [error, leaving] = ["", false];
    if (await onsubmit({ onerror }).catch(onerror)) onclose();
  }

  function close(): void {
    if (dirty) leaving = !leaving;
    else onclose();
  }

  // Closing the window asks the same question, once.
  onClosing(() => {
    if (!dirty || leaving) return true;
    leaving = true;
    return false;
  });
</script>

<Dialog {title} {width} onclose={close} onkeydown={onKeys({ "Mod+Enter": submit })}>
  <form {id} onsubmit={submit}>
    {@render children()}
    {#if error}
      <div class="error" {@attach (notice) => notice.scrollIntoView({ block: "nearest" })}>
        <Notice tone="danger">{error}</Notice>
      </div>
    {/if}
  </form>
  {#snippet footer()}
    {#if leaving}
      <span class="question" role="alert">{t("form-leave")}</span>
      <Button onclick={close}>{t("form-stay")}</Button>
      <Button variant="danger" onclick={onclose}>{t("form-discard")}</Button>
    {:else}
      <Button onclick={close}>{t("app-cancel")}</Button>
      <Button variant="primary" type="submit" form={id} disabled={!ready}>
        {verb ?? t("form-preview")}<Kbd keys="Mod+Enter" />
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
  /* The preview takes the form's place, rather than showing its edges. */
  :global(.backdrop:has(form):has(~ .backdrop)) {
    opacity: 0;
  }
  .error {
    scroll-margin-bottom: 18px;
  }
  .question {
    margin-right: auto;
  }
</style>
