<script lang="ts">
  import { pieces } from "./inline";

  let { text }: { text: string } = $props();
</script>

<!-- A path may wrap after a slash, which is easier to read than a break inside a name. -->
{#snippet wrapping(words: string)}
  {#each words.split(/(?<=\/)/) as part, index (index)}{#if index > 0}<wbr />{/if}{part}{/each}
{/snippet}

{#each pieces(text) as piece, index (index)}
  <span class={piece.style}>{@render wrapping(piece.text)}</span>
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
