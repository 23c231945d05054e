<script lang="ts">
  import Scissors from "@lucide/svelte/icons/scissors";
  import { untrack } from "svelte";
  import type { IndexFill } from "../bindings/IndexFill";
  import type { Inspection } from "../bindings/Inspection";
  import type { Piece } from "../bindings/Piece";
  import { parts } from "../frame/parts";
  import Lazy from "../kit/Lazy.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { t } from "../lib/i18n.svelte";

  interface Props {
    path: string;
    inspection: Inspection;
    fill: IndexFill | null;
    /** Whether these are the file's real lines, on which its findings are marked. */
    checked: boolean;
    onfollow: (path: string) => void;
  }

  let { path, inspection, fill, checked, onfollow }: Props = $props();

  let list: ReturnType<typeof VirtualList<Piece[]>> | undefined = $state();

  const file = $derived(path);
  $effect.pre(() => {
    void file;
    untrack(() => list?.scrollToTop());
  });

  const isHeading = (line: Piece[]): boolean => /^#{1,6} /.test(line[0]?.text ?? "");
</script>

{#snippet piece({ text, role }: Piece)}
  {#if !role}
    {text}
  {:else if role.kind === "import"}
    <button
      class={{ broken: !role.loads }}
      title={role.loads ? t("loads-import-loads") : t("loads-import-fails")}
      onclick={() => onfollow(role.path)}
    >
      {text}
    </button>
  {:else}
    <span class="unseen muted" title={t("loads-unseen")}>{text}</span>
  {/if}
{/snippet}

<VirtualList
  bind:this={list}
  items={inspection.lines}
  key={(_, index) => index}
  estimate={20}
  style="padding: 8px 0; --digits: {String(inspection.lines.length).length}"
  tabindex={0}
  role="region"
  aria-label={t("loads-text")}
>
  {#snippet children(line, index)}
    {#if fill?.cut && inspection.cut_line === index + 1}
      <p class="cut small" data-cut>
        <Scissors size={13} />{t(`loads-cut-by-${fill.cut.by}`, { ...fill })}
      </p>
    {/if}
    <div class="line mono">
      <span class="gutter muted" aria-hidden="true">{index + 1}</span>
      <!-- prettier-ignore -->
      <span class={["text", { heading: isHeading(line) }]}>{#each line as part, at (at)}{@render piece(part)}{/each}</span>
      {#if checked}<Lazy load={parts.lineFindings} props={{ path, line: index + 1 }} />{/if}
    </div>
  {/snippet}
</VirtualList>

<style>
  .line {
    display: flex;
    gap: 12px;
    padding: 0 16px;
    line-height: 20px;
  }
  .gutter {
    flex: none;
    width: calc(var(--digits) * 1ch);
    font-weight: 300;
    text-align: right;
    user-select: none;
  }
  .text {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    tab-size: 4;
  }
  .heading {
    font-weight: 700;
  }
  .unseen {
    background: var(--bg-hover);
    font-style: italic;
  }
  button {
    color: var(--accent);
    text-decoration: underline;
    user-select: text;
  }
  .broken {
    color: var(--danger);
    text-decoration-style: wavy;
  }
  .cut {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 6px 0;
    padding: 5px 16px;
    border-top: 1px dashed;
    background: var(--warning-soft);
    color: var(--warning);
  }
</style>
