<!-- The handle on a pane's edge. It sets a width that is remembered across restarts. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { preferences } from "../lib/preferences.svelte";

  interface Props {
    name: string;
    /** The side of the handle that the sized pane is on. */
    side: "start" | "end";
    size: number;
    min: number;
    max: number;
  }

  let { name, side, size = $bindable(), min, max }: Props = $props();

  const KEY_STEPS: Record<string, number> = { ArrowLeft: -16, ArrowRight: 16 };
  let grip: { x: number; size: number } | null = $state(null);

  function resize(from: number, moved: number): void {
    const wanted = from + (side === "start" ? moved : -moved);
    size = Math.round(Math.max(min, Math.min(max, wanted)));
  }

  function remember(): void {
    grip = null;
    preferences.update({ panes: { ...preferences.current.panes, [name]: size } });
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, size };
  }

  function step(event: KeyboardEvent): void {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    resize(size, KEY_STEPS[event.key]);
    remember();
  }
</script>

<div
  class={{ held: grip }}
  role="separator"
  tabindex="0"
  aria-orientation="vertical"
  aria-label={t("app-resize")}
  aria-valuenow={size}
  aria-valuemin={min}
  aria-valuemax={max}
  data-resizer={name}
  onpointerdown={grab}
  onpointermove={(event) => grip && resize(grip.size, event.clientX - grip.x)}
  onpointerup={remember}
  onpointercancel={remember}
  onkeydown={step}
></div>

<style>
  div {
    position: relative;
    flex: none;
    width: 1px;
    outline: none;
    background: var(--border);
    cursor: col-resize;
    touch-action: none;
  }
  div::after {
    content: "";
    position: absolute;
    inset: 0 -4px 0 0;
    z-index: 1;
  }
  div:hover::after,
  div:focus-visible::after,
  .held::after {
    border-left: 2px solid var(--accent);
  }
</style>
