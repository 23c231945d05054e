<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { t } from "../lib/i18n.svelte";
  import Button from "./Button.svelte";
  import IconButton from "./IconButton.svelte";
  import Notice from "./Notice.svelte";
  import { toasts, type Toast } from "./toast.svelte";

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" role="status" data-toasts>
  {#each toasts.shown as toast (toast)}
    <div class="floating">
      <Notice tone={toast.tone}>
        {toast.text}
        {#snippet actions()}
          {#if toast.action}
            <Button small onclick={() => act(toast)}>{toast.action.label}</Button>
          {/if}
          <IconButton
            small
            icon={X}
            label={t("app-dismiss")}
            onclick={() => toasts.dismiss(toast)}
          />
        {/snippet}
      </Notice>
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: 20px;
    left: 50%;
    z-index: var(--layer-toast);
    display: grid;
    gap: 8px;
    width: max-content;
    max-width: 560px;
    translate: -50%;
  }
  .floating {
    min-width: 280px;
    overflow: hidden;
  }
</style>
