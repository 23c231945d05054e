<!-- The words of a rule, a heading, a lead-in or a table's header. -->
<script lang="ts">
  import type { BoardRow } from "../bindings/BoardRow";
  import { cells, lines, split } from "./inline";
  import Inline from "./Inline.svelte";

  const DETAILS = 3;

  let { row }: { row: BoardRow } = $props();

  const isQuotation = $derived(row.kind === "block" && row.text.startsWith(">"));
  const { lead, details } = $derived.by(() => {
    if (isQuotation) return split(row.text.replace(/^> ?/gm, ""));
    if (row.kind === "block") return { lead: "", details: lines(row.text) };
    if (row.kind === "table-header") return { lead: cells(row.text).join(" · "), details: [] };
    if (row.kind !== "table-row") return split(row.text);
    const [first = "", ...rest] = cells(row.text);
    return { lead: first, details: rest };
  });
</script>

{#if lead}
  <p class="lead">
    {#if row.kind === "rule" && row.number !== undefined}<span class="muted number">
        {row.number}.
      </span>{/if}
    <Inline text={lead} />
  </p>
{/if}
{#each details.slice(0, DETAILS) as detail, index (index)}
  <p class={["detail muted small", { mono: row.kind === "block" && !isQuotation }]}>
    <Inline text={index === DETAILS - 1 && details.length > DETAILS ? `${detail} …` : detail} />
  </p>
{/each}

<style>
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
  }
  .lead {
    -webkit-line-clamp: 6;
    line-clamp: 6;
  }
  .detail {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
