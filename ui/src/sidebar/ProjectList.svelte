<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import { untrack } from "svelte";
  import TextField from "../kit/TextField.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { preferences } from "../lib/preferences.svelte";
  import { session } from "../lib/session.svelte";
  import { onKeys } from "../lib/shortcuts";
  import { sidebarRows, type SidebarRow } from "./groups";
  import ProjectRow from "./ProjectRow.svelte";

  /** With fewer projects than this, all are in view and a filter is clutter. */
  const FILTER_FROM = 8;

  let filter = $state("");
  let showHidden = $state(false);
  let list: ReturnType<typeof VirtualList<SidebarRow>> | undefined = $state();

  const rows = $derived(sidebarRows(session.projects, preferences.current, filter, showHidden));

  // The open project is brought into view when it changes, or when it is first listed.
  const shownRoot = $derived(session.projects.find(({ root }) => root === session.mainRoot)?.root);
  $effect(() => {
    const isShown = (row: SidebarRow): boolean =>
      "project" in row && row.project.root === shownRoot;
    if (shownRoot) untrack(() => list?.scrollToIndex(rows.findIndex(isShown)));
  });

  function openFirst(): void {
    const first = rows.find((row) => "project" in row);
    if (first) void session.openProject(first.project);
  }

  const step = (by: number) => () => list?.focusNext("[data-project]", by);
</script>

{#if session.projects.length >= FILTER_FROM}
  <div class="filter">
    <TextField
      bind:value={filter}
      icon={ListFilter}
      label={t("app-filter-projects")}
      placeholder={t("app-filter-projects")}
      hideLabel
      onkeydown={onKeys({ Enter: openFirst, Escape: () => (filter = ""), ArrowDown: step(1) })}
    />
  </div>
{/if}
{#if session.listed && rows.length === 0}
  <p class="none muted small">{filter ? t("app-no-matching-projects") : t("app-no-projects")}</p>
{/if}
<VirtualList
  bind:this={list}
  items={rows}
  key={(row) => ("project" in row ? row.project.root : row.group)}
  estimate={31}
  style="padding: 0 10px"
  onkeydown={onKeys({ ArrowDown: step(1), ArrowUp: step(-1) })}
>
  {#snippet children(row)}
    {#if "project" in row}
      <ProjectRow {...row} />
    {:else if row.group === "hidden"}
      {const Chevron = $derived(showHidden ? ChevronDown : ChevronRight)}
      <button class="group" aria-expanded={showHidden} onclick={() => (showHidden = !showHidden)}>
        {t("app-group-hidden", { count: row.count })}<Chevron size={12} />
      </button>
    {:else}
      <h2 class="group">{word("app-group", row.group)}</h2>
    {/if}
  {/snippet}
</VirtualList>

<style>
  .filter {
    padding: 10px 10px 6px;
  }
  .none {
    padding: 14px 18px;
  }
  .group {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 22px;
    margin-top: 9px;
    padding: 0 8px;
    color: var(--text-muted);
    font-size: 11px;
    font-weight: 600;
  }
</style>
