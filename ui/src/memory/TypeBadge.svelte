<script lang="ts">
  import type { MemoryRow } from "../bindings/MemoryRow";
  import Badge from "../kit/Badge.svelte";
  import { t, word } from "../lib/i18n.svelte";

  let { row }: { row: MemoryRow } = $props();
</script>

{#if row.is_sub_index}
  <Badge tone="accent">{t("memory-sub-index")}</Badge>
{:else if row.type}
  <Badge title={word("memory-purpose", row.type)}>
    {word("memory-type", row.type).toLowerCase()}
  </Badge>
{:else}
  <Badge>{t("memory-untyped")}</Badge>
{/if}
