<!-- What can be done to the ticked memories. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../kit/Button.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Menu from "../kit/Menu.svelte";
  import { t } from "../lib/i18n.svelte";
  import { menuFor, promote, remove, scopeItems } from "./actions";
  import type { Model } from "./model.svelte";

  let { model }: { model: Model } = $props();

  const rows = $derived(model.ticked);
</script>

<div class="bar" data-selection>
  <IconButton
    small
    icon={X}
    label={t("memory-clear-selection")}
    onclick={() => model.ticks.clear()}
  />
  <strong class="truncate">{t("memory-selected", { count: rows.length })}</strong>
  <Menu
    small
    label={t("memory-promote-heading")}
    items={() => scopeItems((scope) => promote(rows, scope))}
  >
    {t("memory-promote")}
  </Menu>
  <Button small disabled={rows.length < 2} onclick={() => (model.form = { kind: "merge", rows })}>
    {t("memory-merge")}
  </Button>
  <Button small onclick={() => remove(rows)}>{t("memory-delete")}</Button>
  <Menu small label={t("app-more")} items={() => menuFor(model, rows)} />
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 8px 12px 8px 16px;
    border-top: 1px solid var(--border);
    background: var(--bg-subtle);
  }
  strong {
    flex: 1;
    font-weight: 600;
  }
</style>
