<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import Field from "./Field.svelte";
  import type { Icon } from "./types";

  interface Props extends HTMLInputAttributes {
    value: string;
    label: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string;
    icon?: Icon;
    mono?: boolean;
    element?: HTMLInputElement;
  }

  let {
    value = $bindable(),
    element = $bindable(),
    label,
    hideLabel,
    hint,
    error,
    icon: Glyph,
    mono = false,
    ...rest
  }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  <span class="box">
    {#if Glyph}<span class="icon muted"><Glyph size={14} /></span>{/if}
    <input
      bind:this={element}
      bind:value
      type="text"
      class={["control", { mono }]}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid={error ? true : undefined}
      {...rest}
    />
  </span>
</Field>

<style>
  .box {
    position: relative;
    display: flex;
    align-items: center;
  }
  input {
    width: 100%;
  }
  .icon {
    position: absolute;
    left: 8px;
    display: flex;
    pointer-events: none;
  }
  .icon + input {
    padding-left: 28px;
  }
</style>
