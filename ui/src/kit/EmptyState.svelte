<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon, Tone } from "./types";

  interface Props {
    title: string;
    text?: string;
    icon?: Icon;
    tone?: Tone;
    /** Buttons that lead on from here. */
    children?: Snippet;
  }

  let { title, text, icon: Glyph, tone = "neutral", children }: Props = $props();
</script>

<div class="empty" data-tone={tone}>
  {#if Glyph}<span class="icon"><Glyph size={20} /></span>{/if}
  <p class="title">{title}</p>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 100%;
    padding: 32px 24px;
    text-align: center;
  }
  .icon {
    display: flex;
    margin-bottom: 6px;
    padding: 11px;
    border-radius: var(--radius-large);
    background: var(--tone-soft);
    color: var(--tone);
  }
  p {
    max-width: 420px;
    overflow-wrap: anywhere;
  }
  .title {
    font-size: var(--text-large);
    font-weight: 600;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin-top: 10px;
  }
</style>
