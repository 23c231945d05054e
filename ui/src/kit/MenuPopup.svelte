<!-- The open menu. It is mounted anew for each. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { DropdownMenu } from "bits-ui";
  import Kbd from "./Kbd.svelte";
  import { menus, type MenuAction, type OpenMenu } from "./menu.svelte";

  const menu = menus.current as OpenMenu;
  const focused = document.activeElement;

  function close(): void {
    menus.current = null;
    if (focused instanceof HTMLElement) focused.focus();
  }

  function choose(event: Event, item: MenuAction): void {
    event.preventDefault();
    close();
    item.run();
  }
</script>

<DropdownMenu.Root bind:open={() => true, close}>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="floating menu"
      customAnchor={menu.anchor}
      align="start"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
      loop
      onCloseAutoFocus={(event) => event.preventDefault()}
    >
      {#each menu.items as item, index (index)}
        {#if item === "separator"}
          <DropdownMenu.Separator class="separator" />
        {:else if "heading" in item}
          <div class="heading" role="presentation">{item.heading}</div>
        {:else}
          <DropdownMenu.Item
            class={["item", { danger: item.danger }]}
            disabled={item.disabled}
            aria-current={item.checked || undefined}
            textValue={item.label}
            onSelect={(event) => choose(event, item)}
          >
            {#if item.icon}<item.icon size={14} />{/if}
            <span class="label truncate">{item.label}</span>
            {#if item.hint}<span class="hint muted small truncate">{item.hint}</span>{/if}
            {#if item.keys}<span class="muted"><Kbd keys={item.keys} /></span>{/if}
            {#if item.checked}<Check size={14} />{/if}
          </DropdownMenu.Item>
        {/if}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global(.floating.menu) {
    min-width: 190px;
    max-width: 460px;
    max-height: min(480px, var(--bits-floating-available-height));
    padding: 4px;
    overflow-y: auto;
  }
  :global(.floating.menu .item) {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 28px;
    padding: 0 8px;
    border-radius: var(--radius-small);
    cursor: pointer;
    user-select: none;
  }
  :global(.floating.menu .item[data-highlighted]) {
    background: var(--bg-selected);
  }
  :global(.floating.menu .item[data-disabled]) {
    opacity: 0.5;
    cursor: default;
  }
  :global(.floating.menu .danger) {
    color: var(--danger);
  }
  :global(.floating.menu .separator) {
    margin: 4px -4px;
    border-top: 1px solid var(--border);
  }
  .label {
    margin-right: auto;
  }
  .hint {
    flex-shrink: 100;
  }
  .heading {
    padding: 6px 8px 2px;
    color: var(--text-muted);
    font-size: 11px;
    font-weight: 600;
  }
</style>
