<!-- Appears only after a moment, so that quick work shows no flash. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";

  let { text, inline = false }: { text?: string; inline?: boolean } = $props();
</script>

<div class={["loading muted", { inline }]} role="status" data-loading>
  <span class="spinner"></span>{text ?? t("app-loading")}
</div>

<style>
  .loading {
    display: flex;
    align-items: center;
    gap: 8px;
    animation: appear 0.15s 0.2s both;
  }
  .loading:not(.inline) {
    flex: 1;
    justify-content: center;
    height: 100%;
    padding: 32px;
  }
  .spinner {
    flex: none;
    width: 12px;
    height: 12px;
    border: 2px solid var(--border-strong);
    border-top-color: var(--text-muted);
    border-radius: 50%;
    animation: spin 0.8s 0.2s steps(12) infinite;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
