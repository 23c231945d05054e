<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import PathField from "../kit/PathField.svelte";
  import { errorText } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { below } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const root = session.root ?? "";
  let folder = $state(below(root, session.start ?? "") ?? "");
  let error: string | undefined = $state();

  function start(): void {
    session
      .startIn(`${root}/${folder.trim()}`)
      .then(onclose, (cause) => (error = errorText(cause)));
  }
</script>

<Dialog title={t("app-start-title")} {onclose}>
  <div>
    <p class="muted">{t("app-start-text")}</p>
    <PathField
      bind:value={folder}
      label={t("app-start-folder")}
      placeholder={t("app-start-root")}
      base={root}
      foldersOnly
      {error}
      onenter={start}
    />
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{t("app-cancel")}</Button>
    <Button variant="primary" onclick={start}>{t("app-start-here")}</Button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    align-content: start;
    gap: 12px;
    /* Room for the completions. */
    height: 320px;
  }
</style>
