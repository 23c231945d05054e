<!-- One topic of the Settings screen: its explanation beside a box of rows. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let {
    name,
    title,
    text,
    children,
  }: { name: string; title: string; text?: string; children: Snippet } = $props();
</script>

<section aria-label={title} data-section={name}>
  <div>
    <h2>{title}</h2>
    {#if text}<p class="small muted">{text}</p>{/if}
  </div>
  <div class="box">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 220px minmax(0, 1fr);
    align-items: start;
    gap: 8px 24px;
  }
  @container (width < 860px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  h2 {
    margin-bottom: 2px;
    font-size: 14px;
  }
  .box {
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--bg-raised);
    overflow-wrap: anywhere;
  }
  .box > :global(*) {
    padding: 10px 14px;
  }
  .box > :global(* + *) {
    border-top: 1px solid var(--border);
  }
</style>
