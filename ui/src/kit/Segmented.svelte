<!-- A choice among a few options, all in view. -->
<script lang="ts" generics="Value">
  import type { Option } from "./types";

  interface Props {
    value: Value;
    options: Option<Value>[];
    label: string;
    onchange?: (value: Value) => void;
  }

  let { value = $bindable(), options, label, onchange }: Props = $props();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      aria-pressed={option.value === value}
      onclick={() => choose(option.value)}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    width: fit-content;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--bg-hover);
  }
  button {
    height: 24px;
    padding: 0 9px;
    border-radius: var(--radius-small);
    color: var(--text-muted);
    font-size: var(--text-small);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-pressed="true"] {
    background: var(--bg-raised);
    box-shadow: 0 0 0 1px var(--border-strong);
    color: var(--text);
  }
</style>
