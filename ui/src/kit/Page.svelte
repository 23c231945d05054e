<!-- The frame of a screen that belongs to no project: a title bar above the content. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    subtitle?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, subtitle, actions, children }: Props = $props();
</script>

<header>
  <div class="words">
    <h1>{title}</h1>
    {#if subtitle}<p class="muted">{subtitle}</p>{/if}
  </div>
  {@render actions?.()}
</header>
<div class="content">{@render children()}</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 14px 20px;
    border-bottom: 1px solid var(--border);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: var(--text-title);
  }
  .content {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
  }
</style>
