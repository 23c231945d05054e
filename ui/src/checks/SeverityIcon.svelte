<script lang="ts">
  import type { Severity } from "../bindings/Severity";
  import { t } from "../lib/i18n.svelte";
  import { LOOKS } from "./severity";

  let { severity, size = 15 }: { severity: Severity; size?: number } = $props();

  const { tone, icon: Glyph } = $derived(LOOKS[severity]);
</script>

<span data-tone={tone} role="img" aria-label={t(`severity-${severity}`)}><Glyph {size} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    color: var(--tone);
  }
</style>
