<!-- What is broken, stale or misplaced, in this project or in all of them. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import type { Checked } from "../bindings/Checked";
  import type { Severity } from "../bindings/Severity";
  import Await from "../kit/Await.svelte";
  import Button from "../kit/Button.svelte";
  import EmptyState from "../kit/EmptyState.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import TextField from "../kit/TextField.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { shortPath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import { onKeys } from "../lib/shortcuts";
  import { applyCertainFixes, certainFixes, dismissals } from "./actions.svelte";
  import FindingItem from "./FindingItem.svelte";
  import { findings } from "./findings.svelte";
  import { matches, rowsOf, type Row } from "./rows";
  import { LOOKS, SEVERITIES } from "./severity";

  let everywhere = $state(false);
  let view: Severity | "all" | "dismissed" = $state("all");
  let filter = $derived(
    navigation.target ? shortPath(navigation.target.path).replace(/^~/, "") : "",
  );
  let list: VirtualList<Row> | undefined = $state();

  const machine = resource(
    () => {
      void dismissals.count;
      return everywhere ? call<Checked>("checks_all") : undefined;
    },
    () => everywhere,
  );
  const source = $derived(everywhere ? machine : findings.checked);
  const open = $derived(source.value?.findings ?? []);
  const dismissed = $derived(source.value?.dismissed ?? []);
  const views = $derived.by(() => {
    const bySeverity = SEVERITIES.map((severity) => ({
      value: severity,
      id: LOOKS[severity].counted,
      findings: open.filter((finding) => finding.severity === severity),
    }));
    const others = [
      ...bySeverity,
      { value: "dismissed" as const, id: "checks-dismissed", findings: dismissed },
    ];
    const all = { value: "all" as const, id: "checks-every-severity", findings: open };
    return [all, ...others.filter((other) => other.findings.length > 0)];
  });
  const current = $derived(views.find(({ value }) => value === view) ?? views[0]);
  const shown = $derived(current.findings.filter((finding) => matches(finding, filter)));
  const rows = $derived(rowsOf(shown, everywhere));
  const certain = $derived(certainFixes(shown).length);

  function move(step: number): void {
    void list?.focusNext("[data-finding] button", step);
  }
</script>

<div class="toolbar">
  <Segmented
    bind:value={everywhere}
    label={t("checks-where")}
    options={[
      { value: false, label: t("checks-this-project") },
      { value: true, label: t("checks-all-projects") },
    ]}
  />
  {#if views.length > 1}
    <Segmented
      value={current.value}
      onchange={(chosen) => (view = chosen)}
      label={t("checks-severity")}
      options={views.map(({ value, id, findings }) => ({
        value,
        label: t(id, { count: findings.length }),
      }))}
    />
    <span class="filter">
      <TextField
        bind:value={filter}
        label={t("app-filter")}
        placeholder={t("app-filter")}
        hideLabel
        icon={ListFilter}
      />
    </span>
  {/if}
  {#if certain > 0}
    <Button variant="primary" onclick={() => applyCertainFixes(shown)}>
      {t("checks-fix-certain", { count: certain })}
    </Button>
  {/if}
</div>

<Await resource={source}>
  {#snippet children({ ignored })}
    {#if rows.length > 0}
      <VirtualList
        bind:this={list}
        items={rows}
        key={(row) => row.key}
        estimate={96}
        role="region"
        aria-label={t("checks-list")}
        onkeydown={onKeys({ ArrowDown: () => move(1), ArrowUp: () => move(-1) })}
      >
        {#snippet children(row)}
          {#if "heading" in row}
            <h2>{row.heading} <span class="muted number">{row.count}</span></h2>
          {:else}
            <div class="row">
              <FindingItem finding={row.finding} dismissed={current.value === "dismissed"} />
            </div>
          {/if}
        {/snippet}
      </VirtualList>
    {:else if current.findings.length > 0}
      <EmptyState icon={ListFilter} title={t("checks-none-match")}>
        <Button onclick={() => (filter = "")}>{t("checks-clear-filter")}</Button>
      </EmptyState>
    {:else}
      <EmptyState
        icon={CircleCheck}
        tone="success"
        title={t("checks-none")}
        text={t("checks-none-text")}
      />
    {/if}
    {#if ignored > 0}
      <p class="ignored small muted">{t("checks-ignored", { count: ignored })}</p>
    {/if}
  {/snippet}
</Await>

<style>
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 16px 20px 8px;
  }
  .filter {
    flex: 0 1 200px;
    margin-right: auto;
  }
  h2 {
    padding: 16px 20px 8px;
    font-size: inherit;
    font-weight: 600;
  }
  h2 span {
    margin-left: 4px;
    font-weight: 400;
  }
  .row {
    margin: 0 20px;
    padding: 10px 0;
    border-top: 1px solid var(--border);
  }
  .ignored {
    padding: 8px 20px;
    border-top: 1px solid var(--border);
  }
</style>
