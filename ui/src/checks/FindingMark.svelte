<!-- The icon of the worst of some findings, for a card or a row. It opens them all. -->
<script lang="ts">
  import type { Finding } from "../bindings/Finding";
  import Dialog from "../kit/Dialog.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import FindingList from "./FindingList.svelte";
  import { LOOKS, worstFirst } from "./severity";
  import SeverityIcon from "./SeverityIcon.svelte";

  let { findings, text }: { findings: Finding[]; text?: string } = $props();

  let open = $state(false);

  const sorted = $derived(worstFirst(findings));
  const label = $derived(sorted.map((finding) => say(finding.message)).join("\n"));

  const shown = $derived(text ?? (sorted.length > 1 ? String(sorted.length) : ""));

  /** The card or row around the mark must not take this as its own click or drag. */
  function keep(event: Event): void {
    event.stopPropagation();
  }
</script>

{#if sorted.length > 0}
  <button
    aria-label={shown ? `${shown} ${label}` : label}
    data-tone={LOOKS[sorted[0].severity].tone}
    title={label}
    data-finding-mark={sorted[0].check}
    onpointerdown={keep}
    ondblclick={keep}
    onkeydown={(event) => ["Enter", " "].includes(event.key) && keep(event)}
    onclick={(event) => {
      keep(event);
      open = true;
    }}
  >
    <SeverityIcon severity={sorted[0].severity} size={14} />
    {#if shown}<span class="small">{shown}</span>{/if}
  </button>
  {#if open}
    <Dialog
      title={t("checks-count", { count: sorted.length })}
      width={640}
      onclose={() => (open = false)}
    >
      <FindingList findings={sorted} onleave={() => (open = false)} />
    </Dialog>
  {/if}
{/if}

<style>
  button {
    position: relative;
    display: inline-flex;
    max-width: 100%;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: 24px;
    min-height: 24px;
    margin-block: -3px;
    padding: 0 4px;
    color: var(--tone);
    text-align: start;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--bg-hover);
  }
</style>
