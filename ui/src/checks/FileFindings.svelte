<!-- A file's findings, above its text in Loads. -->
<script lang="ts">
  import type { Entry } from "../bindings/Entry";
  import FindingList from "./FindingList.svelte";
  import { findings } from "./findings.svelte";

  let { entry }: { entry: Entry } = $props();

  const found = $derived(findings.about(entry.path));
</script>

{#if found.length > 0}
  <div class="findings"><FindingList findings={found} limit={2} brief /></div>
{/if}

<style>
  .findings {
    padding: 10px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
