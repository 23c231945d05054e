<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { shortPath } from "../lib/paths.svelte";

  let { label, paths }: { label: string; paths: string[] } = $props();

  const FIRST_FILES = 6;

  let isWhole = $state(false);

  const shown = $derived(isWhole ? paths : paths.slice(0, FIRST_FILES));
</script>

<div class="files small">
  <span class="muted">{label}</span>
  {#each shown as path (path)}<code title={path}>{shortPath(path)}</code>{/each}
  {#if shown.length < paths.length}
    <button onclick={() => (isWhole = true)}>
      {t("settings-more-files", { count: paths.length - shown.length })}
    </button>
  {/if}
</div>

<style>
  .files {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 4px 6px;
    padding-block: 3px;
  }
  code {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--bg-hover);
  }
  button {
    color: var(--accent);
  }
</style>
