<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    checked: boolean;
    /** The visible text; with `hideLabel` or children, only the accessible name. */
    label?: string;
    hideLabel?: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
    children?: Snippet;
  }

  let { checked = $bindable(), label, hideLabel, disabled, onchange, children }: Props = $props();
</script>

<label class={{ muted: disabled }}>
  <input
    type="checkbox"
    bind:checked
    {disabled}
    aria-label={label}
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
  {#if children}
    <span>{@render children()}</span>
  {:else if !hideLabel}
    <span>{label}</span>
  {/if}
</label>

<style>
  label {
    display: inline-flex;
    gap: 8px;
    min-width: 0;
  }
  span {
    min-width: 0;
  }
  input {
    flex: none;
    width: 14px;
    height: 14px;
    margin: 2px 0 0;
    border: 1px solid var(--text-muted);
    border-radius: 4px;
    background: var(--bg-raised);
    outline-offset: 1px;
    appearance: none;
  }
  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }
  input:checked::after {
    content: "";
    display: block;
    width: 5px;
    height: 8px;
    margin: 1px auto;
    border: solid var(--bg);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  input:disabled {
    opacity: 0.5;
  }
</style>
