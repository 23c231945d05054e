<!-- The last row of a section: a remark, and the button that leads on. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { text, children }: { text?: string; children: Snippet } = $props();
</script>

<div>
  <span class="muted">{text}</span>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
</style>
