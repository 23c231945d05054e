<script lang="ts">
  import type { Tone } from "./types";

  interface Props {
    value: number;
    max: number;
    label: string;
    /** The value in words, such as "5 of 200 lines". With it, the label shows too. */
    text?: string;
    /** By default the tone warns from 80% and turns to danger past the maximum. */
    tone?: Tone;
  }

  let { value, max, label, text, tone }: Props = $props();

  const share = $derived(max > 0 ? value / max : 0);
  const level: Tone = $derived(share > 1 ? "danger" : share >= 0.8 ? "warning" : "success");
</script>

<div class="meter" data-tone={tone ?? level}>
  {#if text}
    <div class="words small"><span>{label}</span><span class="muted number">{text}</span></div>
  {/if}
  <div
    class="track"
    role="meter"
    aria-label={label}
    aria-valuemin={0}
    aria-valuemax={max}
    aria-valuenow={Math.min(value, max)}
    aria-valuetext={text}
  >
    <div class="fill" style:width="{Math.min(share, 1) * 100}%"></div>
  </div>
</div>

<style>
  .meter {
    display: grid;
    gap: 4px;
    min-width: 48px;
  }
  .words {
    display: flex;
    justify-content: space-between;
    gap: 12px;
  }
  .track {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--bg-pressed);
  }
  .fill {
    height: 100%;
    border-radius: inherit;
    background: var(--tone);
  }
</style>
