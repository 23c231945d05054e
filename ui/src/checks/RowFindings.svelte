<!-- A file's findings, on its row in Loads. -->
<script lang="ts">
  import type { Entry } from "../bindings/Entry";
  import { say } from "../lib/i18n.svelte";
  import FindingMark from "./FindingMark.svelte";
  import { rowFindings } from "./row-findings";
  import { summary } from "./severity";

  let { entry }: { entry: Entry } = $props();

  const { isIdle, all, loading } = $derived(rowFindings(entry));
</script>

{#if !isIdle}
  <FindingMark findings={all} text={loading ? say(loading.message) : summary(all)} />
{/if}
