<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Verdict } from "../bindings/Verdict";
  import { formatNumber } from "../lib/format";
  import { word } from "../lib/i18n.svelte";

  interface Props {
    verdict: Verdict;
    count: number;
    children: Snippet;
  }

  let { verdict, count, children }: Props = $props();
</script>

<div class="heading">
  <h2>{word("loads-heading", verdict)}</h2>
  <span class="muted number">{formatNumber(count)}</span>
  {@render children()}
</div>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    margin: 20px 8px 4px;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--border);
  }
  h2 {
    font-size: 14px;
  }
</style>
