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
    accent-color: var(--accent);
    outline-offset: 1px;
  }
</style>
