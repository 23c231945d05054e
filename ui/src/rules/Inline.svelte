<script lang="ts">
  import { pieces } from "./inline";

  let { text }: { text: string } = $props();
</script>

{#each pieces(text) as piece, index (index)}
  {#if piece.style}<span class={piece.style}>{piece.text}</span>{:else}{piece.text}{/if}
{/each}

<style>
  .code {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--bg-hover);
    font-family: var(--font-mono);
    font-size: 0.92em;
    font-variant-ligatures: none;
  }
  .strong {
    font-weight: 600;
  }
  .emphasis {
    font-style: italic;
  }
  .link {
    text-decoration: underline var(--border-strong);
    text-underline-offset: 2px;
  }
</style>
