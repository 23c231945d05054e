<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon } from "./types";

  interface Props extends HTMLButtonAttributes {
    variant?: "default" | "primary" | "ghost" | "danger";
    small?: boolean;
    icon?: Icon;
    element?: HTMLButtonElement;
  }

  let {
    variant = "default",
    small = false,
    icon: Glyph,
    element = $bindable(),
    class: extra,
    children,
    ...rest
  }: Props = $props();
</script>

<button
  bind:this={element}
  type="button"
  class={["button", variant, { compact: small, square: !children }, extra]}
  {...rest}
>
  {#if Glyph}<Glyph size={small ? 13 : 15} />{/if}
  {@render children?.()}
</button>

<style>
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 28px;
    padding: 0 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--bg-raised);
    font-weight: 500;
    white-space: nowrap;
    outline-offset: 1px;
  }
  .button:hover:enabled {
    background-image: linear-gradient(var(--bg-hover), var(--bg-hover));
  }
  .button:active:enabled,
  .button[aria-expanded="true"],
  .button[aria-pressed="true"] {
    background-image: linear-gradient(var(--bg-pressed), var(--bg-pressed));
  }
  .button:disabled {
    opacity: 0.5;
  }
  .compact {
    height: 24px;
    padding: 0 8px;
    font-size: var(--text-small);
  }
  .square {
    aspect-ratio: 1;
    padding: 0;
  }
  .primary {
    border-color: var(--primary);
    background: var(--primary);
    color: var(--on-primary);
  }
  .danger {
    color: var(--danger);
  }
  .ghost {
    border-color: transparent;
    background: none;
    color: var(--text-muted);
    outline-offset: -2px;
  }
  .ghost:hover:enabled {
    color: var(--text);
  }
</style>
