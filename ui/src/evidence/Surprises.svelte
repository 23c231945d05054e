<!-- Where a conversation loaded something other than Rulescope predicts, and what would explain it. -->
<script lang="ts">
  import type { Comparison } from "../bindings/Comparison";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { showProfiles } from "../settings/profiles.svelte";

  let { comparison }: { comparison: Comparison } = $props();
</script>

<Notice tone="warning" title={t("surprise-title")}>
  <div class="lines">
    {#if comparison.causes.length > 0}
      <p>{t("surprise-causes", { count: comparison.causes.length })}</p>
      <ul class="causes">
        {#each comparison.causes as cause (cause)}<li>{word("surprise-cause", cause)}</li>{/each}
      </ul>
    {/if}
    <p class={{ "small muted": comparison.causes.length > 0 }}>{t("surprise-advice")}</p>
    {#each comparison.settings_changed as path (path)}
      <p>{t("surprise-settings-changed", { path })}</p>
    {/each}
    {#if comparison.causes.some(({ kind }) => kind === "variable")}
      <div>
        <Button small onclick={showProfiles}>{t("surprise-profile")}</Button>
      </div>
    {/if}
  </div>
</Notice>
<div class="lines" data-surprises>
  <h3>{t("surprise-list")}</h3>
  {#each comparison.surprises as surprise (surprise)}
    <div>
      <p>{word("surprise", surprise)}</p>
      {#if surprise.reason}
        <p class="small muted">
          {t("surprise-expected", { reason: word("reason", surprise.reason) })}
        </p>
      {/if}
    </div>
  {/each}
</div>

<style>
  .lines {
    display: grid;
    gap: 6px;
  }
  .causes {
    padding-left: 18px;
  }
</style>
