<!-- How often an on-demand file or a memory came up, out of the conversations on disk. -->
<script lang="ts">
  import MessagesSquare from "@lucide/svelte/icons/messages-square";
  import { formatAgo, formatTime } from "../lib/format";
  import { t } from "../lib/i18n.svelte";
  import { transcripts, usageOf } from "./transcripts.svelte";

  interface Props {
    /** The file's real path. */
    path: string;
    /** For a row: the figures alone, with the sentence as their title. */
    brief?: boolean;
  }

  let { path, brief = false }: Props = $props();

  const read = transcripts.use();
  const total = $derived(read.value?.[1].conversations ?? 0);
  const used = $derived(usageOf(path));
  const { sentence, figures, detail } = $derived.by(() => {
    if (!used) {
      const sentence = t("usage-no-record", { total });
      return { sentence, figures: t("usage-brief-no-record"), detail: t("usage-caveat") };
    }
    const args = { count: used.conversations, total, last: formatAgo(used.last) };
    return {
      sentence: used.loaded > 0 ? t("usage-loaded", args) : t("usage-opened", args),
      figures: t("usage-brief", args),
      detail: t("usage-detail", { ...used, last: formatTime(used.last) }),
    };
  });
</script>

{#if total > 0}
  <span class="usage small muted" title={`${sentence}\n${detail}`} data-usage>
    {#if brief}<MessagesSquare size={12} />{figures}{:else}{sentence}{/if}
  </span>
{/if}

<style>
  .usage :global(svg) {
    margin-right: 4px;
    vertical-align: -2px;
  }
</style>
