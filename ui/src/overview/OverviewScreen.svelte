<!-- Every project in one sortable table. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import type { ProjectSummary } from "../bindings/ProjectSummary";
  import Await from "../kit/Await.svelte";
  import Button from "../kit/Button.svelte";
  import EmptyState from "../kit/EmptyState.svelte";
  import Page from "../kit/Page.svelte";
  import TextField from "../kit/TextField.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import ProjectRow from "./ProjectRow.svelte";
  import { COLUMNS, sorted, type Column, type Line } from "./sorting";

  const summaries = resource(
    () => call<ProjectSummary[]>("search_overview"),
    () => null,
  );

  let filter = $state("");
  let order: { by: Column; descending: boolean } = $state({ by: "tokens", descending: true });

  const lines: Line[] = $derived.by(() => {
    const projects = new Map(session.projects.map((project) => [project.root, project]));
    return (summaries.value ?? []).flatMap((summary) => {
      const project = projects.get(summary.root);
      return project ? [{ project, summary }] : [];
    });
  });
  const shown = $derived(
    sorted(
      lines.filter(({ project }) =>
        homePath(project.root).toLowerCase().includes(filter.trim().toLowerCase()),
      ),
      order.by,
      order.descending,
    ),
  );
  const mostTokens = $derived(
    lines.reduce((most, { summary }) => Math.max(most, summary.launch_tokens), 1),
  );

  function sortBy(by: Column): void {
    order = { by, descending: by === order.by ? !order.descending : by !== "name" };
  }
</script>

<Page title={t("overview-title")} subtitle={t("overview-subtitle")}>
  {#snippet actions()}
    <TextField
      bind:value={filter}
      label={t("overview-filter")}
      placeholder={t("overview-filter")}
      hideLabel
      icon={ListFilter}
    />
  {/snippet}
  <Await resource={summaries}>
    {#if lines.length === 0}
      <EmptyState icon={FolderOpen} title={t("overview-none")} text={t("overview-none-text")}>
        <Button variant="primary" onclick={() => session.browse()}>{t("overview-open")}</Button>
      </EmptyState>
    {:else}
      <div
        class="table"
        role="table"
        aria-label={t("overview-title")}
        aria-rowcount={shown.length + 1}
      >
        <div class="head" role="row" aria-rowindex={1}>
          {#each COLUMNS as column (column)}
            {const direction = $derived(order.descending ? "descending" : "ascending")}
            <div role="columnheader" aria-sort={order.by === column ? direction : undefined}>
              <button class="small" onclick={() => sortBy(column)}>
                {t(`overview-column-${column}`)}
                {#if order.by === column}{#if order.descending}<ArrowDown
                      size={12}
                    />{:else}<ArrowUp size={12} />{/if}{/if}
              </button>
            </div>
          {/each}
        </div>
        {#if shown.length > 0}
          <VirtualList
            items={shown}
            key={({ project }) => project.root}
            estimate={53}
            role="rowgroup"
          >
            {#snippet children(line, index)}<ProjectRow {...line} {index} {mostTokens} />{/snippet}
          </VirtualList>
        {/if}
      </div>
      {#if shown.length === 0}<EmptyState icon={ListFilter} title={t("overview-no-match")} />{/if}
    {/if}
  </Await>
</Page>

<style>
  .table {
    --columns: minmax(140px, 2fr) minmax(110px, 1.2fr) minmax(130px, 1.2fr) minmax(130px, 1.2fr)
      100px;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .table > :global(.virtual-list) {
    flex: 0 1 auto;
  }
  .head {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 24px;
    padding: 0 20px;
    border-bottom: 1px solid var(--border);
    background: var(--bg-subtle);
  }
  button {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 32px;
    color: var(--text-muted);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover,
  [aria-sort] button {
    color: var(--text);
  }
</style>
