<!-- How often an on-demand file or a memory came up, out of the conversations on disk. -->
<script lang="ts">
  import { formatAgo, formatTime } from "../lib/format";
  import { t } from "../lib/i18n.svelte";
  import { history, usageOf } from "./history.svelte";

  /** The file's real path. */
  let { path }: { path: string } = $props();

  const read = history.use();
  const total = $derived(read.value?.[1].conversations ?? 0);
  const used = $derived(usageOf(path));
</script>

{#if used}
  {const words = $derived({ count: used.conversations, total, last: formatAgo(used.last) })}
  <span
    class="small muted"
    title={t("usage-detail", { ...used, last: formatTime(used.last) })}
    data-usage
  >
    {used.loaded > 0 ? t("usage-loaded", words) : t("usage-opened", words)}
  </span>
{:else if total > 0}
  <span class="small muted" title={t("usage-caveat")} data-usage>
    {t("usage-no-record", { total })}
  </span>
{/if}
