<script lang="ts">
  import Brain from "@lucide/svelte/icons/brain";
  import { untrack } from "svelte";
  import { drag } from "../drag/drag.svelte";
  import Await from "../kit/Await.svelte";
  import Button from "../kit/Button.svelte";
  import EmptyState from "../kit/EmptyState.svelte";
  import Split from "../kit/Split.svelte";
  import { provideCommands } from "../lib/commands.svelte";
  import { t } from "../lib/i18n.svelte";
  import { navigation, type Place } from "../lib/navigation.svelte";
  import { below } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { change } from "./actions";
  import DropZones from "./DropZones.svelte";
  import Forms from "./forms/Forms.svelte";
  import Header from "./Header.svelte";
  import MemoryList from "./MemoryList.svelte";
  import MemoryPane from "./MemoryPane.svelte";
  import { Model } from "./model.svelte";
  import Notices from "./Notices.svelte";
  import StrandedBar from "./StrandedBar.svelte";

  const model = new Model();
  const start = $derived(session.start);
  let followed: Place | null = null;

  $effect.pre(() => {
    void start;
    untrack(() => model.open(null));
  });

  // Another screen can name a memory, a line of the index, a folder, or a project that is gone.
  $effect(() => {
    const { target } = navigation;
    const [listing, situation] = [model.listing.value, model.situation.value];
    if (!target || target === followed || !listing) return;
    if (below(listing.folder, target.path) !== null) {
      followed = target;
      return untrack(() => seek(target));
    }
    const left = situation?.stranded.find((found) => found.project === target.path);
    if (left) {
      followed = target;
      return untrack(() => model.open(left.folder));
    }
    const folders = [
      ...(situation?.places.map((place) => place.path) ?? []),
      ...(situation?.stranded.map((found) => found.folder) ?? []),
    ];
    const folder = folders.find((path) => below(path, target.path) !== null);
    if (folder) untrack(() => model.open(folder));
  });

  function seek({ path, line }: Place): void {
    const listing = model.listing.value;
    const inIndex = path === listing?.index;
    const row = listing?.memories.find((row) =>
      inIndex ? row.index_line === line : row.path === path,
    );
    if (row) return model.reveal(row.path);
    const item = model.items.find((item) => item.kind === "line" && item.line.line === line);
    model.sought = { key: item?.key ?? "cut" };
  }

  provideCommands(() => {
    const folder = model.listing.value?.folder;
    if (!folder) return [];
    return [
      { id: "memory-add", title: t("memory-add"), run: () => (model.form = { kind: "add" }) },
      {
        id: "memory-review",
        title: t("memory-review-command"),
        run: () => (model.form = { kind: "review" }),
      },
      {
        id: "memory-repair",
        title: t("memory-repair-command"),
        run: () => change({ kind: "repair", folder }),
      },
    ];
  });
</script>

<Await resource={model.listing}>
  {#snippet children(listing)}
    <Header {model} {listing} />
    <Notices {model} {listing} />
    <div class="content">
      {#if listing.memories.length + listing.lines.length === 0}
        <EmptyState icon={Brain} title={t("memory-empty-title")} text={t("memory-empty-text")}>
          <Button onclick={() => (model.form = { kind: "add" })}>{t("memory-add")}</Button>
        </EmptyState>
      {:else}
        <Split name="memory" initial={420} min={300} minRest={440}>
          {#snippet start()}
            <MemoryList {model} {listing} />
          {/snippet}
          {#snippet end()}
            {#if drag.source}
              <DropZones />
            {:else if model.current}
              <MemoryPane {model} {listing} row={model.current} />
            {:else}
              <EmptyState title={t("memory-pick-title")} text={t("memory-pick-text")} />
            {/if}
          {/snippet}
        </Split>
      {/if}
    </div>
    <StrandedBar {model} />
  {/snippet}
</Await>
<Forms {model} />

<style>
  .content {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    border-top: 1px solid var(--border);
  }
</style>
