<!-- Where a conversation loaded something other than Rulescope predicts, and what would explain it. -->
<script lang="ts">
  import type { Comparison } from "../bindings/Comparison";
  import Notice from "../kit/Notice.svelte";
  import { t, word } from "../lib/i18n.svelte";

  let { comparison }: { comparison: Comparison } = $props();
</script>

<Notice tone="warning" title={t("surprise-title")}>
  <ul data-surprises>
    {#each comparison.surprises as surprise (surprise)}
      <li>
        {word("surprise", surprise)}
        {#if surprise.reason}
          <p class="small muted">
            {t("surprise-expected", { reason: word("reason", surprise.reason) })}
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  <p>{t("surprise-advice")}</p>
  {#each comparison.settings_changed as path (path)}
    <p>{t("surprise-settings-changed", { path })}</p>
  {/each}
  {#if comparison.causes.length > 0}
    <p class="causes">{t("surprise-causes", { count: comparison.causes.length })}</p>
    <ul>
      {#each comparison.causes as cause (cause)}<li>{word("surprise-cause", cause)}</li>{/each}
    </ul>
  {/if}
</Notice>

<style>
  ul {
    margin-block: 4px;
    padding-left: 18px;
  }
  .causes {
    margin-top: 8px;
  }
</style>
