<!-- What keeps memory from reaching Claude, each with its way out. -->
<script lang="ts">
  import type { MemoryListing } from "../bindings/MemoryListing";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { say, t, word } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { change, switchMemory } from "./actions";
  import type { Model } from "./model.svelte";
  import ReattachMenu from "./ReattachMenu.svelte";

  let { model, listing }: { model: Model; listing: MemoryListing } = $props();

  const situation = $derived(model.situation.value);
  const faults = $derived.by(() => {
    const { memories, lines, fill } = listing;
    const lost =
      memories.filter((row) => row.reach === "past-cut").length +
      lines.filter((line) => line.past_cut && !line.is_heading).length;
    const counts = {
      cut: fill?.cut ? Math.max(lost, 1) : 0,
      dead: lines.filter((line) => line.dead !== null).length,
      unlisted: memories.filter((row) => row.reach === "unlisted").length,
    };
    return Object.entries(counts).flatMap(([kind, count]) =>
      count > 0 ? t(`memory-fault-${kind}`, { count }) : [],
    );
  });

  function showFaults(): void {
    model.query = "";
    model.order = "index";
    model.shown = "unseen";
  }
</script>

<div class="notices">
  {#if model.isAuto && situation?.off}
    {const off = $derived(situation.off)}
    <Notice tone="warning">
      {word("reason", off)}
      {#snippet actions()}
        {#if off.kind === "memory-off"}
          <Button small onclick={() => switchMemory(true, null)}>{t("memory-turn-on")}</Button>
        {/if}
      {/snippet}
    </Notice>
  {/if}
  {#if faults.length > 0}
    <Notice tone="warning">
      {faults.join(" ")}
      {#snippet actions()}
        <Button small variant="ghost" onclick={showFaults}>{t("memory-fault-show")}</Button>
        <Button small onclick={() => change({ kind: "repair", folder: listing.folder })}>
          {t("memory-repair")}
        </Button>
      {/snippet}
    </Notice>
  {/if}
  {#if listing.problems.length > 0}
    <Notice tone="warning">
      {listing.problems
        .slice(0, 3)
        .map(({ message }) => say(message))
        .join(" ")}
    </Notice>
  {/if}
  {#if model.isAuto && situation?.shared}
    <Notice>
      {t(situation.shared.by_name ? "memory-shared-by-name" : "memory-shared-by-setting", {
        projects: situation.shared.projects
          .slice(0, 5)
          .map(homePath)
          .concat(situation.shared.projects.length > 5 ? "…" : []),
      })}
    </Notice>
  {/if}
  {#if model.stranded}
    {const stranded = $derived(model.stranded)}
    <Notice>
      {t("memory-stranded-here", { cause: word("memory-stranded", stranded.cause) })}
      {#snippet actions()}
        <ReattachMenu {stranded} ondone={() => model.open(null)} />
      {/snippet}
    </Notice>
  {/if}
</div>

<style>
  .notices {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 0 20px;
  }
  .notices:has(:global(*)) {
    padding-bottom: 12px;
  }
</style>
