<!-- The change to a managed file, for someone who may write it. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { toast, toastError } from "../kit/toast.svelte";
  import { t } from "../lib/i18n.svelte";

  let { patch }: { patch: string } = $props();

  function copy(): void {
    navigator.clipboard.writeText(patch).then(() => toast(t("preview-patch-copied")), toastError);
  }
</script>

<Notice tone="accent">
  {t("preview-patch")}
  {#snippet actions()}
    <Button small icon={Copy} onclick={copy}>{t("preview-patch-copy")}</Button>
  {/snippet}
</Notice>
<pre data-patch>{patch}</pre>

<style>
  pre {
    padding: 10px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg-subtle);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    user-select: all;
  }
</style>
