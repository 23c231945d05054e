<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Notice from "../kit/Notice.svelte";
  import TextField from "../kit/TextField.svelte";
  import { call, errorText } from "../lib/call";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";
  import { onKeys } from "../lib/shortcuts";

  let { onclose }: { onclose: () => void } = $props();

  const release = $derived(session.release);
  const mode = $derived(session.snapshot.project?.mode);
  let typed = $state(session.release.origin === "chosen" ? session.release.version : "");
  let error: string | undefined = $state();

  function choose(version: string): void {
    call("app_choose_release", { version: version.trim() || null }).then(
      onclose,
      (cause) => (error = errorText(cause)),
    );
  }

  function showSettings(): void {
    navigation.show("settings");
    onclose();
  }
</script>

<Dialog title={t("app-release", { version: release.version })} {onclose}>
  <div class="stack">
    <p>{word("app-release-from", release.origin)}</p>
    {#if release.coverage !== "measured"}
      <Notice tone="warning">{t(`app-release-${release.coverage}`, { ...release })}</Notice>
    {/if}
    <TextField
      bind:value={typed}
      label={t("app-release-choose")}
      hint={t("app-release-choose-hint", { ...release })}
      placeholder={release.version}
      mono
      {error}
      onkeydown={onKeys({ Enter: () => choose(typed) })}
    />
    {#if mode}
      <Notice>
        {t("app-mode", { mode: word("app-mode", mode) })}
        {#snippet actions()}
          <Button small onclick={showSettings}>{t("app-screen-settings")}</Button>
        {/snippet}
      </Notice>
    {/if}
  </div>
  {#snippet footer()}
    {#if release.origin === "chosen"}
      <Button onclick={() => choose("")}>{t("app-release-detect")}</Button>
    {/if}
    <Button onclick={onclose}>{t("app-cancel")}</Button>
    <Button variant="primary" onclick={() => choose(typed)}>{t("app-save")}</Button>
  {/snippet}
</Dialog>

<style>
  .stack {
    display: grid;
    gap: 14px;
  }
</style>
