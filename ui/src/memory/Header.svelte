<!-- Which folder is on show, how full its index is, and what can be done to it as a whole. -->
<script lang="ts">
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import Plus from "@lucide/svelte/icons/plus";
  import type { IndexLimit } from "../bindings/IndexLimit";
  import type { MemoryListing } from "../bindings/MemoryListing";
  import Badge from "../kit/Badge.svelte";
  import Button from "../kit/Button.svelte";
  import Menu from "../kit/Menu.svelte";
  import type { MenuItem } from "../kit/menu.svelte";
  import Meter from "../kit/Meter.svelte";
  import { formatNumber } from "../lib/format";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { fileName, homePath } from "../lib/paths.svelte";
  import { change, switchMemory } from "./actions";
  import type { Model } from "./model.svelte";

  let { model, listing }: { model: Model; listing: MemoryListing } = $props();

  const situation = $derived(model.situation.value);
  const due = $derived(model.queue.value?.length ?? 0);
  const folders = $derived.by(() => {
    const [auto, ...agents] = situation?.places ?? [];
    return {
      auto: [{ folder: null, path: auto?.path, label: t("memory-auto"), hint: undefined }],
      agents: agents.map(({ path, agent, scope }) => ({
        folder: path,
        path,
        label: agent ?? path,
        hint: word("scope", scope),
      })),
      stranded: (situation?.stranded ?? []).map(({ folder, project, count }) => ({
        folder,
        path: folder,
        label: project ? fileName(project) : homePath(folder),
        hint: t("memory-count", { count }),
      })),
    };
  });
  const title = $derived(
    [...folders.agents, ...folders.stranded].find(({ path }) => path === listing.folder)?.label,
  );

  function folderItems(): MenuItem[] {
    const headings = {
      auto: null,
      agents: t("memory-agents"),
      stranded: t("memory-stranded-title"),
    };
    return Object.entries(folders).flatMap(([group, choices]): MenuItem[] => {
      const heading = headings[group as keyof typeof headings];
      const items = choices.map(({ folder, path, label, hint }) => ({
        label,
        hint,
        checked: path === listing.folder,
        run: () => model.open(folder),
      }));
      return heading && items.length > 0 ? [{ heading }, ...items] : items;
    });
  }

  function moreItems(): MenuItem[] {
    const turnOn = Boolean(situation?.off);
    return [
      {
        label: t("memory-open-index"),
        disabled: !listing.fill,
        run: () => navigation.edit(listing.index),
      },
      {
        label: t("memory-repair-command"),
        run: () => change({ kind: "repair", folder: listing.folder }),
      },
      "separator",
      { heading: t("memory-auto") },
      {
        label: t(turnOn ? "memory-on-project" : "memory-off-project"),
        run: () => switchMemory(turnOn, "local"),
      },
      {
        label: t(turnOn ? "memory-on-user" : "memory-off-user"),
        run: () => switchMemory(turnOn, "user"),
      },
    ];
  }
</script>

{#snippet meter(limit: IndexLimit, count: number, max: number)}
  {const label = $derived(word("memory-meter", limit))}
  {const first = $derived(listing.fill?.cut ? "memory-meter-cuts" : "memory-meter-first")}
  <div class="meter">
    <Meter
      value={count}
      {max}
      label={listing.first_limit === limit ? t(first, { label }) : label}
      text="{formatNumber(count)} / {formatNumber(max)}"
    />
  </div>
{/snippet}

<div class="header">
  <Menu label={homePath(listing.folder)} items={folderItems} data-folder>
    <span class="name truncate">{title ?? t("memory-auto")}</span>
  </Menu>
  <div class="meters">
    {#if listing.fill}
      {@render meter("lines", listing.fill.lines, listing.fill.line_limit)}
      {@render meter("units", listing.fill.units, listing.fill.unit_limit)}
    {/if}
  </div>
  <Button
    icon={ListChecks}
    disabled={listing.memories.length === 0}
    onclick={() => (model.form = { kind: "review" })}
  >
    {t("memory-review")}
    {#if due > 0}<Badge pill tone="accent">{formatNumber(due)}</Badge>{/if}
  </Button>
  <Button variant="primary" icon={Plus} onclick={() => (model.form = { kind: "add" })}>
    {t("memory-add-short")}
  </Button>
  <Menu label={t("memory-more")} items={moreItems} />
</div>

<style>
  .header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 12px 20px;
  }
  .name {
    max-width: 140px;
  }
  .meters {
    display: flex;
    flex: 1;
    gap: 20px;
    min-width: 0;
    padding-inline: 12px;
  }
  .meter {
    flex: 1 1 auto;
    max-width: 260px;
    white-space: nowrap;
  }
</style>
