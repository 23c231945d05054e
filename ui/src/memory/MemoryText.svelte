<!-- A memory's text, rendered. -->
<script lang="ts">
  import type { MemoryDetail } from "../bindings/MemoryDetail";
  import Loading from "../kit/Loading.svelte";
  import Notice from "../kit/Notice.svelte";
  import { call, errorText } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { resource } from "../lib/resource.svelte";
  import Markdown from "../markdown/Markdown.svelte";

  let { path, onfollow }: { path: string; onfollow?: (path: string) => void } = $props();

  const wanted = $derived(path);
  const detail = resource(() => call<MemoryDetail>("memory_detail", { path: wanted }));
</script>

{#if detail.value}
  {#if !detail.value.is_utf8}<Notice tone="warning">{t("memory-not-utf8")}</Notice>{/if}
  <Markdown nodes={detail.value.nodes} {onfollow} />
{:else if detail.error && !detail.loading}
  <p class="muted">{errorText(detail.error)}</p>
{:else}
  <Loading inline />
{/if}
