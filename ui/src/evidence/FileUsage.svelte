<!-- What the transcripts say about a file, on its row in Loads. -->
<script lang="ts">
  import History from "@lucide/svelte/icons/history";
  import type { Entry } from "../bindings/Entry";
  import type { Verdict } from "../bindings/Verdict";
  import { word } from "../lib/i18n.svelte";
  import { driftOf, transcripts } from "./transcripts.svelte";
  import Usage from "./Usage.svelte";

  let { entry, verdict }: { entry: Entry; verdict: Verdict } = $props();

  transcripts.use();
  const drift = $derived(driftOf(entry.path));
</script>

{#if drift}
  <span class="drift small" data-drift={drift}>
    <History size={12} />{word("drift-row", drift)}
  </span>
{/if}
{#if verdict === "on-demand"}<Usage path={entry.real_path} brief />{/if}

<style>
  .drift {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    color: var(--accent);
  }
</style>
