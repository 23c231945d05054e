<script lang="ts">
  import type { SearchHit } from "../bindings/SearchHit";
  import ScopeChip from "../kit/ScopeChip.svelte";
  import { t } from "../lib/i18n.svelte";
  import { below, fileName, homePath } from "../lib/paths.svelte";

  /** So many characters before the match leave it in view. */
  const LEAD = 48;

  let { hit }: { hit: SearchHit } = $props();

  const characters = $derived([...hit.text]);
  const [start, end] = $derived(hit.range);
  const before = $derived(
    start > LEAD
      ? `…${characters.slice(start - LEAD, start).join("")}`
      : characters
          .slice(0, start)
          .join("")
          .replace(/^[-*+] /, ""),
  );
  const file = $derived(
    hit.scope === "auto"
      ? fileName(hit.path)
      : below(hit.project ?? "", hit.path) || homePath(hit.path),
  );
</script>

<div class="hit">
  <p class="truncate">
    {before}<mark>{characters.slice(start, end).join("")}</mark>{characters.slice(end).join("")}
  </p>
  <p class="muted small truncate">
    {#if hit.project}{fileName(hit.project)} ·{/if}
    {file}:{hit.line}
    {#if !hit.loads}· {t("board-not-loaded")}{/if}
  </p>
</div>
<ScopeChip scope={hit.scope} />

<style>
  .hit {
    flex: 1;
    min-width: 0;
  }
  mark {
    border-radius: 2px;
    background: var(--warning-soft);
    color: inherit;
    font-weight: 600;
  }
</style>
