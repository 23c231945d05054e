<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon } from "../kit/types";

  let {
    icon: Glyph,
    current = false,
    children,
    ...rest
  }: HTMLButtonAttributes & { icon?: Icon; current?: boolean } = $props();
</script>

<button type="button" aria-current={current ? "page" : undefined} {...rest}>
  {#if Glyph}<span class="icon muted"><Glyph size={15} /></span>{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-width: 0;
    height: 30px;
    padding: 0 8px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--bg-hover);
  }
  button[aria-current] {
    background: var(--bg-pressed);
    font-weight: 600;
  }
  .icon {
    display: flex;
  }
</style>
