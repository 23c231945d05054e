<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";
  import type { Icon } from "./types";

  const ICONS = {
    neutral: Info,
    accent: Info,
    success: CircleCheck,
    warning: TriangleAlert,
    danger: CircleX,
  };

  interface Props {
    tone?: keyof typeof ICONS;
    icon?: Icon;
    title?: string;
    actions?: Snippet;
    children?: Snippet;
  }

  let { tone = "neutral", icon, title, actions, children }: Props = $props();

  const Glyph = $derived(icon ?? ICONS[tone]);
</script>

<div class="notice" data-tone={tone} role={tone === "danger" ? "alert" : undefined}>
  <span class="icon"><Glyph size={15} /></span>
  <div class="words">
    {#if title}<strong>{title}</strong>{/if}
    {@render children?.()}
  </div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: flex-start;
    gap: 8px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--tone-soft);
  }
  .icon {
    display: flex;
    padding-top: 2px;
    color: var(--tone);
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  strong {
    display: block;
    font-weight: 600;
  }
  .actions {
    display: flex;
    gap: 6px;
    margin-block: -2px;
  }
</style>
