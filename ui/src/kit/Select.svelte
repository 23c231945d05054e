<script lang="ts" generics="Value">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Field from "./Field.svelte";
  import type { Option } from "./types";

  interface Props {
    value: Value;
    options: Option<Value>[];
    label: string;
    hideLabel?: boolean;
    hint?: string;
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let {
    value = $bindable(),
    options,
    label,
    hideLabel,
    hint,
    disabled,
    onchange,
  }: Props = $props();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<Field {label} {hideLabel} {hint}>
  <span class="box">
    <select class="control truncate" bind:value={() => value, choose} {disabled}>
      {#each options as option (option.value)}
        <option value={option.value}>{option.label}</option>
      {/each}
    </select>
    <span class="chevron muted"><ChevronDown size={13} /></span>
  </span>
</Field>

<style>
  .box {
    position: relative;
    display: flex;
    align-items: center;
  }
  select {
    width: 100%;
    padding-right: 26px;
    appearance: none;
  }
  select:disabled {
    opacity: 0.5;
  }
  .chevron {
    position: absolute;
    right: 8px;
    display: flex;
    pointer-events: none;
  }
</style>
