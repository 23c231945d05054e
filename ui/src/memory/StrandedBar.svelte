<!-- Stranded memory concerns no project in particular, so it is told below the list. -->
<script lang="ts">
  import Unplug from "@lucide/svelte/icons/unplug";
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/i18n.svelte";
  import type { Model } from "./model.svelte";

  let { model }: { model: Model } = $props();

  const count = $derived(model.situation.value?.stranded.length ?? 0);
</script>

{#if count > 0 && model.isAuto}
  <div>
    <Unplug size={14} />
    <span>{t("memory-stranded-count", { count })}</span>
    <Button small onclick={() => (model.form = { kind: "stranded" })}>
      {t("memory-stranded-open")}
    </Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 20px;
    border-top: 1px solid var(--border);
    background: var(--bg-subtle);
  }
  span {
    flex: 1;
  }
</style>
