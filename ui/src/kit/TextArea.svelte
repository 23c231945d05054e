<script lang="ts">
  import type { HTMLTextareaAttributes } from "svelte/elements";
  import Field from "./Field.svelte";

  interface Props extends HTMLTextareaAttributes {
    value: string;
    label: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string;
    mono?: boolean;
    element?: HTMLTextAreaElement;
  }

  let {
    value = $bindable(),
    element = $bindable(),
    label,
    hideLabel,
    hint,
    error,
    mono = false,
    ...rest
  }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  <textarea bind:this={element} bind:value class={["control", { mono }]} rows="3" {...rest}
  ></textarea>
</Field>

<style>
  textarea {
    width: 100%;
    padding-block: 6px;
    resize: vertical;
  }
</style>
