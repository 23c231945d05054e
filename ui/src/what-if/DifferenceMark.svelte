<!-- How a file's verdict differs from the real one, on its row in Loads. -->
<script lang="ts">
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import type { Entry } from "../bindings/Entry";
  import type { Verdict } from "../bindings/Verdict";
  import Badge from "../kit/Badge.svelte";
  import { word } from "../lib/i18n.svelte";
  import { supposition } from "./switches.svelte";

  let { entry, verdict }: { entry: Entry; verdict: Verdict } = $props();

  const supposed = supposition.use();
  const shift = $derived(
    supposed.value?.difference.shifts.find(
      ({ path, after }) => path === entry.path && after === verdict,
    ),
  );
</script>

{#if shift}
  <Badge tone="accent" data-difference>
    <span><FlaskConical size={11} />{word("what-if-really", shift.before)}</span>
  </Badge>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 4px;
  }
</style>
