<!-- A modal dialog. It is open for as long as it is mounted. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { Dialog } from "bits-ui";
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { isComposing } from "../lib/shortcuts";
  import IconButton from "./IconButton.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    width?: number;
    /** Only the children, near the top of the window and with no padding: for a palette. */
    bare?: boolean;
    onkeydown?: (event: KeyboardEvent) => void;
    /** Shown beside the title. */
    header?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let {
    title,
    onclose,
    width = 520,
    bare = false,
    onkeydown,
    header,
    footer,
    children,
  }: Props = $props();

  let panel: HTMLElement | undefined = $state();

  function focusFirst(event: Event): void {
    event.preventDefault();
    const first =
      panel?.querySelector<HTMLElement>("[data-autofocus]") ??
      panel?.querySelector<HTMLElement>("input[type=text], input[type=search], textarea");
    (first ?? panel)?.focus();
  }
</script>

<Dialog.Root bind:open={() => true, () => onclose()}>
  <Dialog.Portal>
    <div class={["backdrop", { bare }]}>
      <Dialog.Content
        preventScroll={false}
        interactOutsideBehavior={bare ? "close" : "ignore"}
        onOpenAutoFocus={focusFirst}
        onEscapeKeydown={(event) => isComposing(event) && event.preventDefault()}
        aria-label={title}
        {onkeydown}
      >
        {#snippet child({ props })}
          <div {...props} bind:this={panel} class="panel" style:width="{width}px">
            {#if bare}
              {@render children()}
            {:else}
              <div class="header">
                <h2>{title}</h2>
                {@render header?.()}
                <span class="close">
                  <IconButton icon={X} label={t("app-close")} onclick={onclose} />
                </span>
              </div>
              <div class="body">{@render children()}</div>
              {#if footer}<div class="footer">{@render footer()}</div>{/if}
            {/if}
          </div>
        {/snippet}
      </Dialog.Content>
    </div>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: var(--layer-dialog);
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 32px;
    background: var(--backdrop);
  }
  .backdrop.bare {
    align-items: flex-start;
    padding-top: 12vh;
  }
  .panel {
    display: flex;
    flex-direction: column;
    max-width: 100%;
    max-height: 100%;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--bg-raised);
  }
  .header {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 16px 14px 8px 22px;
  }
  h2 {
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  .close {
    align-self: flex-start;
    margin-left: auto;
  }
  .body {
    min-height: 0;
    padding: 6px 22px 18px;
    overflow: auto;
  }
  .footer {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 22px;
    border-top: 1px solid var(--border);
  }
</style>
