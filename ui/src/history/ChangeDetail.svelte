<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { FileDiff } from "../bindings/FileDiff";
  import type { HistoryRow } from "../bindings/HistoryRow";
  import Await from "../kit/Await.svelte";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { call } from "../lib/call";
  import { formatTime } from "../lib/format";
  import { t } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import Diffs from "../preview/Diffs.svelte";
  import { propose, titleOf } from "../preview/propose.svelte";

  let { row }: { row: HistoryRow } = $props();

  const id = $derived(row.id);
  const kind = $derived(row.undone ? "redo" : "undo");
  const diffs = resource(
    () => call<FileDiff[]>("changes_diffs", { id }),
    () => id,
  );
</script>

<div class="top">
  <div class="words">
    <h2>{titleOf(row)}</h2>
    <p class="small muted">{formatTime(row.time)} · {homePath(row.project)}</p>
  </div>
  <Button
    variant="primary"
    icon={row.undone ? Redo : Undo}
    onclick={() => propose({ changes: { kind, id } })}
  >
    {t(`history-${kind}-this`)}
  </Button>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label={t("history-diff")} tabindex="0">
  {#if row.interrupted}<Notice tone="warning">{t("history-interrupted-about")}</Notice>{/if}
  <Await resource={diffs}>
    {#snippet children(files)}
      {#if files.length === 0}<p class="muted">{t("preview-nothing")}</p>{/if}
      <Diffs diffs={files} />
    {/snippet}
  </Await>
</section>

<style>
  .top {
    display: flex;
    align-items: flex-start;
    gap: 16px;
    padding: 16px 20px 12px;
  }
  .words {
    flex: 1;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-large);
  }
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    min-height: 0;
    padding: 0 20px 20px;
    overflow: auto;
  }
</style>
