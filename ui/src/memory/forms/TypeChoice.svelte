<!-- The four types, each with what it is for. -->
<script lang="ts">
  import type { MemoryType } from "../../bindings/MemoryType";
  import { t, word } from "../../lib/i18n.svelte";
  import { TYPES } from "../items";

  let { value = $bindable() }: { value: MemoryType | null } = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label={t("memory-retype")}>
  {#each TYPES as type (type)}
    <label>
      <input type="radio" {name} value={type} bind:group={value} />
      <strong>{word("memory-type", type)}</strong>
      <span class="small muted">{word("memory-purpose", type)}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 8px;
    padding: 7px 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  input {
    width: 14px;
    height: 14px;
    margin: 0;
    border: 1px solid var(--text-muted);
    border-radius: 50%;
    outline-offset: 1px;
    appearance: none;
  }
  input:checked {
    border: 4px solid var(--accent);
  }
  strong {
    font-weight: 600;
  }
  span {
    grid-column: 2;
  }
</style>
