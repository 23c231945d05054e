<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import type { Tone } from "./types";

  interface Props extends HTMLAttributes<HTMLSpanElement> {
    tone?: Tone;
    /** A round badge, for a count. */
    pill?: boolean;
  }

  let { tone = "neutral", pill = false, children, ...rest }: Props = $props();
</script>

<span class={["badge", { pill }]} data-tone={tone} {...rest}>{@render children?.()}</span>

<style>
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 18px;
    padding: 0 6px;
    border-radius: var(--radius-small);
    background: var(--tone-soft);
    color: var(--tone);
    font: 600 11px / 1 var(--font);
    white-space: nowrap;
  }
  .pill {
    min-width: 18px;
    padding: 0 5px;
    border-radius: 9px;
    font-variant-numeric: tabular-nums;
  }
</style>
