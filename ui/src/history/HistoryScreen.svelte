<!-- Every change that Rulescope has made, newest first, beside the selected one's diff. -->
<script lang="ts">
  import HistoryIcon from "@lucide/svelte/icons/history";
  import type { HistoryListing } from "../bindings/HistoryListing";
  import type { HistoryRow } from "../bindings/HistoryRow";
  import Await from "../kit/Await.svelte";
  import Button from "../kit/Button.svelte";
  import EmptyState from "../kit/EmptyState.svelte";
  import Notice from "../kit/Notice.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import Split from "../kit/Split.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { call } from "../lib/call";
  import { say, t } from "../lib/i18n.svelte";
  import { below } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import { onKeys } from "../lib/shortcuts";
  import ChangeDetail from "./ChangeDetail.svelte";
  import ChangeRow from "./ChangeRow.svelte";

  const listing = resource(() => call<HistoryListing>("changes_history"));

  let everywhere = $state(false);
  let selectedId: number | undefined = $state();
  let list: VirtualList<HistoryRow> | undefined = $state();

  const all = $derived(listing.value?.changes ?? []);
  const rows = $derived(everywhere ? all : all.filter(concernsProject));
  const selected = $derived(rows.find((row) => row.id === selectedId) ?? rows.at(0));

  function concernsProject({ project, files }: HistoryRow): boolean {
    return project === session.mainRoot || files.some((file) => below(session.root ?? "", file));
  }

  async function move(step: number): Promise<void> {
    (await list?.focusNext("[data-change]", step))?.click();
  }
</script>

<svelte:window onfocus={() => listing.reload()} />

<Await resource={listing}>
  {#snippet children({ problems })}
    {#if problems.length > 0}
      <div class="problems">
        <Notice tone="warning" title={t("history-damaged", { count: problems.length })}>
          {say(problems[0])}
        </Notice>
      </div>
    {/if}
    {#if !selected}
      <EmptyState
        icon={HistoryIcon}
        title={t(all.length > 0 ? "history-empty-here" : "history-empty")}
        text={t("history-about")}
      >
        {#if all.length > 0}
          <Button onclick={() => (everywhere = true)}>{t("history-show-all")}</Button>
        {/if}
      </EmptyState>
    {:else}
      <Split name="history" side="start" initial={340}>
        {#snippet start()}
          <div class="filter">
            <Segmented
              bind:value={everywhere}
              label={t("history-filter")}
              options={[
                { value: false, label: t("history-this-project") },
                { value: true, label: t("history-all-projects") },
              ]}
            />
          </div>
          <VirtualList
            bind:this={list}
            items={rows}
            key={(row) => row.id}
            estimate={54}
            onkeydown={onKeys({ ArrowDown: () => move(1), ArrowUp: () => move(-1) })}
          >
            {#snippet children(row)}
              <ChangeRow {row} selected={row === selected} onselect={() => (selectedId = row.id)} />
            {/snippet}
          </VirtualList>
        {/snippet}
        {#snippet end()}{#if selected}<ChangeDetail row={selected} />{/if}{/snippet}
      </Split>
    {/if}
  {/snippet}
</Await>

<style>
  .problems {
    padding: 12px 20px 0;
  }
  .filter {
    display: flex;
    padding: 16px 20px 8px;
  }
</style>
