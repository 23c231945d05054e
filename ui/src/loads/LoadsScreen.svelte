<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import { untrack } from "svelte";
  import type { Entry } from "../bindings/Entry";
  import type { Report } from "../bindings/Report";
  import { parts } from "../frame/parts";
  import EmptyState from "../kit/EmptyState.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Split from "../kit/Split.svelte";
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { resource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import FilePane from "./FilePane.svelte";
  import LoadsList from "./LoadsList.svelte";
  import { loadsRows, type FileRow } from "./rows";

  /** A value that starts afresh with each start folder. */
  const perStart = <Value,>(initial: Value): Value => (void session.start, initial);

  let opened = $derived(perStart(""));
  let showIgnored = $derived(perStart(false));
  let selectedKey = $derived(perStart(""));
  let list: LoadsList | undefined = $state();

  const report = $derived((session.hypothesis ?? session.report) as Report);
  const triggered = resource(() =>
    opened.trim() ? call<Entry[]>("loads_if_opens", { typed: opened.trim() }) : undefined,
  );
  const rows = $derived(loadsRows(report, triggered.value ?? [], showIgnored));
  const files = $derived(rows.filter((row) => row.kind === "file"));
  const selected = $derived(
    files.find((row) => row.key === selectedKey) ??
      files.find((row) => row.verdict === "launch" && row.entry.scope === "project") ??
      files.at(0),
  );

  function select(row: FileRow): void {
    selectedKey = row.key;
  }

  /** Selects a file that another screen or an import points to. */
  function show(path: string): void {
    const isIt = (entry: Entry): boolean => entry.path === path || entry.real_path === path;
    showIgnored ||= [...report.on_demand, ...report.not_loaded].some(
      (e) => isIt(e) && e.git_ignored,
    );
    const row = files.find(({ entry }) => isIt(entry));
    if (!row) return;
    select(row);
    list?.reveal(row);
  }

  $effect(() => {
    const path = navigation.target?.path;
    if (path) untrack(() => show(path));
  });
</script>

<Split name="loads" initial={window.innerWidth < 1200 ? 340 : 430} min={300} minRest={400}>
  {#snippet start()}
    <LoadsList
      bind:this={list}
      bind:opened
      bind:showIgnored
      {report}
      {rows}
      {selected}
      onselect={select}
      opensNothing={triggered.value?.length === 0}
    />
  {/snippet}
  {#snippet end()}
    <div class="side">
      {#if navigation.whatIfOpen}
        <Lazy load={parts.whatIf} />
      {:else if selected}
        <FilePane entry={selected.entry} verdict={selected.verdict} onfollow={show} />
      {:else}
        <EmptyState icon={FileText} title={t("loads-no-files")} text={t("loads-no-files-text")} />
      {/if}
    </div>
  {/snippet}
</Split>

<style>
  .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    background: var(--bg-subtle);
  }
</style>
