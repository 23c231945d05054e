<!-- The number of errors and warnings. Hints are guesses, and ask for nobody's attention. -->
<script lang="ts">
  import type { FindingCounts } from "../bindings/FindingCounts";
  import Badge from "../kit/Badge.svelte";
  import { t } from "../lib/i18n.svelte";

  let { counts }: { counts: FindingCounts } = $props();

  const title = $derived(
    `${t("checks-errors", { count: counts.errors })} · ${t("checks-warnings", { count: counts.warnings })}`,
  );
</script>

{#if counts.errors + counts.warnings > 0}
  <Badge pill tone={counts.errors > 0 ? "danger" : "warning"} {title} data-finding-count>
    {counts.errors + counts.warnings}
  </Badge>
{/if}
