<!-- What a plan does besides its diffs: the warnings first, then a table of facts. -->
<script lang="ts">
  import type { PlanNote } from "../bindings/PlanNote";
  import type { PlanPreview } from "../bindings/PlanPreview";
  import Notice from "../kit/Notice.svelte";
  import { say, t, word } from "../lib/i18n.svelte";

  let { preview }: { preview: PlanPreview } = $props();

  const SHOWN_SHIFTS = 6;

  const infos = $derived(
    preview.notes
      .filter((note) => note.level === "info")
      .sort((one, other) => Number(!one.label) - Number(!other.label)),
  );
  const warnings = $derived(preview.notes.filter((note) => note.level !== "info"));
  const hiddenShifts = $derived(preview.side_effects.length - SHOWN_SHIFTS);

  function sentence({ label, message }: PlanNote): string {
    return label ? t("preview-labelled", { label: say(label), text: say(message) }) : say(message);
  }
</script>

{#if preview.side_effects.length > 0}
  <Notice tone="warning" title={t("preview-side-effects", { count: preview.side_effects.length })}>
    {#each preview.side_effects.slice(0, SHOWN_SHIFTS) as shift (shift.real_path)}
      <p>
        {t("preview-labelled", {
          label: t(`preview-shift-${shift.after}`, { path: shift.path }),
          text: shift.reason ? word("reason", shift.reason) : t("preview-shift-unreached"),
        })}
      </p>
    {/each}
    {#if hiddenShifts > 0}<p>{t("history-more-files", { count: hiddenShifts })}</p>{/if}
  </Notice>
{/if}
{#each warnings as note (note)}<Notice tone="warning">{sentence(note)}</Notice>{/each}
{#if infos.length > 0}
  <div class="facts">
    {#each infos as note, index (note)}
      {#if note.label}<span class="muted">
          {infos[index - 1]?.label?.id === note.label.id ? "" : say(note.label)}
        </span>{/if}
      <p class={{ wide: !note.label }}>{say(note.message)}</p>
    {/each}
  </div>
{/if}

<style>
  .facts {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 6px 24px;
    overflow-wrap: anywhere;
  }
  .wide {
    color: var(--text-muted);
    grid-column: 1 / -1;
  }
</style>
