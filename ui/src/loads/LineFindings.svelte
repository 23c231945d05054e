<script lang="ts">
  import FindingMark from "../checks/FindingMark.svelte";
  import { findings } from "../checks/findings.svelte";

  let { path, line }: { path: string; line: number } = $props();

  const found = $derived(findings.onLines(path, line, line));
</script>

{#if found.length > 0}<span><FindingMark findings={found} /></span>{/if}

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    height: 20px;
    margin-left: auto;
    font-family: var(--font);
  }
</style>
