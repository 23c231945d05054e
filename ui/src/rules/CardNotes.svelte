<!-- Below a card's text: what kind of memory it is and its use, who writes it, and where else it stands. -->
<script lang="ts">
  import { usageOf } from "../evidence/transcripts.svelte";
  import { t } from "../lib/i18n.svelte";
  import { repeats } from "../repeats/repeats.svelte";
  import { pathOf, type RowItem, type TopicItem } from "./items";

  let { item }: { item: RowItem | TopicItem } = $props();

  const row = $derived(item.kind === "row" ? item.row : undefined);
  const topic = $derived(item.kind === "topic" ? item.topic : undefined);
  const elsewhere = $derived(
    repeats.elsewhere({ path: pathOf(item), line: row?.line ?? null, hash: item.file.hash ?? "" }),
  );
  const opened = $derived((topic && usageOf(topic.path)?.opened) ?? 0);
  const notes = $derived(
    [
      topic?.memory_type && t(`memory-type-${topic.memory_type}`).toLowerCase(),
      opened > 0 && t("board-opened", { count: opened }),
      topic && topic.reach !== "listed" && t(`board-reach-${topic.reach}`),
      row?.generated_by && t("board-generated", { tool: row.generated_by }),
      elsewhere > 0 && t("board-also-in", { count: elsewhere }),
    ].filter(Boolean),
  );
</script>

{#if notes.length > 0}<p class="muted small">{notes.join(" · ")}</p>{/if}
