<!-- The label and the hint around one control. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string;
    children: Snippet;
  }

  let { label, hideLabel = false, hint, error, children }: Props = $props();
</script>

<label>
  <span class={["name", { "visually-hidden": hideLabel }]}>{label}</span>
  {@render children()}
  {#if error}
    <span class="error small" role="alert">{error}</span>
  {:else if hint}
    <span class="muted small">{hint}</span>
  {/if}
</label>

<style>
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }
  .name {
    font-size: var(--text-small);
    font-weight: 500;
  }
  .error {
    color: var(--danger);
  }
</style>
