<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Plus from "@lucide/svelte/icons/plus";
  import Terminal from "@lucide/svelte/icons/terminal";
  import { untrack } from "svelte";
  import type { Report } from "../bindings/Report";
  import Button from "../kit/Button.svelte";
  import Loading from "../kit/Loading.svelte";
  import Notice from "../kit/Notice.svelte";
  import PathField from "../kit/PathField.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";
  import { isTyping, onKeys } from "../lib/shortcuts";
  import EntryRow from "./EntryRow.svelte";
  import type { FileRow, Row } from "./rows";
  import SectionHeading from "./SectionHeading.svelte";
  import Summary from "./Summary.svelte";

  interface Props {
    report: Report;
    rows: Row[];
    selected: FileRow | undefined;
    onselect: (row: FileRow) => void;
    /** The path in "If Claude opens…". */
    opened: string;
    opensNothing: boolean;
    showIgnored: boolean;
  }

  let {
    report,
    rows,
    selected,
    onselect,
    opened = $bindable(),
    opensNothing,
    showIgnored = $bindable(),
  }: Props = $props();

  let list: ReturnType<typeof VirtualList<Row>> | undefined = $state();

  const walking = $derived(session.snapshot.project?.walking);
  const step = (by: number) => (event: Event) =>
    !isTyping(event) && list?.focusNext("[data-select]", by);

  function jumpToNotLoaded(): void {
    void list?.scrollToIndex(
      rows.findIndex((row) => row.key === "not-loaded"),
      "start",
    );
  }

  // The rows stay when the project changes, which is several times faster than making new ones.
  $effect.pre(() => {
    void session.start;
    untrack(() => list?.scrollToTop());
  });

  export function reveal(row: Row): void {
    void list?.scrollToIndex(rows.indexOf(row));
  }
</script>

<VirtualList
  bind:this={list}
  items={rows}
  key={(row) => row.key}
  estimate={30}
  style="padding: 0 12px"
  onkeydown={onKeys({ ArrowDown: step(1), ArrowUp: step(-1) })}
>
  {#snippet children(row)}
    {#if row.kind === "file"}
      <EntryRow {row} selected={row.key === selected?.key} onselect={() => onselect(row)} />
    {:else if row.kind === "summary"}
      <Summary {report} onjump={jumpToNotLoaded} />
    {:else if row.kind === "heading"}
      <SectionHeading verdict={row.verdict} count={row.count}>
        {#if row.verdict === "launch"}
          <span class="aside muted small">{t("loads-in-order")}</span>
        {:else if row.verdict === "on-demand"}
          {#if walking}<Loading inline text={t("loads-walking")} />{/if}
          <div class="aside opens" data-opens>
            <span class="muted small" aria-hidden="true">{t("loads-if-opens")}</span>
            <PathField
              bind:value={opened}
              base={session.start ?? ""}
              label={t("loads-if-opens")}
              placeholder={t("loads-if-opens-hint")}
              hideLabel
            />
          </div>
        {/if}
      </SectionHeading>
      {#if row.verdict === "on-demand" && opensNothing}
        <p class="none muted small" role="status">{t("loads-opens-nothing")}</p>
      {/if}
    {:else if row.kind === "none"}
      <p class="none muted">
        {walking && row.verdict !== "launch" ? t("loads-walking") : word("loads-none", row.verdict)}
        {#if row.verdict === "launch" && report.not_loaded.length === 0}
          <Button small icon={Plus} onclick={() => navigation.edit(`${session.start}/CLAUDE.md`)}>
            {t("loads-create")}
          </Button>
        {/if}
      </p>
    {:else if row.kind === "ignored"}
      <div class="ignored">
        <Button
          variant="ghost"
          icon={showIgnored ? ChevronDown : ChevronRight}
          aria-expanded={showIgnored}
          onclick={() => (showIgnored = !showIgnored)}
        >
          {t("loads-ignored", { count: row.count })}
        </Button>
      </div>
    {:else}
      <div class="confirm small"><Notice icon={Terminal}>{t("loads-confirm")}</Notice></div>
    {/if}
  {/snippet}
</VirtualList>

<style>
  .aside {
    margin-left: auto;
  }
  .opens {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    width: min(360px, 68%);
  }
  .none {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    padding: 6px 8px;
  }
  .ignored {
    padding: 14px 0 2px;
  }
  .confirm {
    padding: 20px 8px;
  }
</style>
