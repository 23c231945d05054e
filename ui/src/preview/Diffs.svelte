<!-- The diffs of a change, which may touch thousands of files. -->
<script lang="ts">
  import type { FileDiff } from "../bindings/FileDiff";
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/i18n.svelte";
  import Diff from "./Diff.svelte";

  let { diffs }: { diffs: FileDiff[] } = $props();

  const AT_ONCE = 20;

  let shown = $state(AT_ONCE);
</script>

<div class="diffs">
  {#each diffs.slice(0, shown) as diff (diff.real_path)}<Diff {diff} />{/each}
  {#if diffs.length > shown}
    <Button onclick={() => (shown += 5 * AT_ONCE)}>
      {t("diff-more-files", { count: diffs.length - shown })}
    </Button>
  {/if}
</div>

<style>
  .diffs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
</style>
