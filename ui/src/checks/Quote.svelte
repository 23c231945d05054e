<!-- The line that a finding is on, with the part at fault marked. -->
<script lang="ts">
  let { quote, excerpt = null }: { quote: string; excerpt?: string | null } = $props();

  const at = $derived(excerpt ? quote.indexOf(excerpt) : -1);
</script>

<p class="mono">
  {#if excerpt && at >= 0}
    {quote.slice(0, at)}<mark>{excerpt}</mark>{quote.slice(at + excerpt.length)}
  {:else}
    {quote}
  {/if}
</p>

<style>
  p {
    width: fit-content;
    max-width: 100%;
    margin: 2px 0;
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--bg-hover);
    font-size: var(--text-small);
  }
  mark {
    border-radius: 3px;
    background: var(--tone-soft);
    color: inherit;
    text-decoration: underline wavy var(--tone);
    text-decoration-skip-ink: none;
    text-underline-offset: 3px;
  }
</style>
