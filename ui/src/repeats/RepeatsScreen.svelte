<script lang="ts">
  import CopyCheck from "@lucide/svelte/icons/copy-check";
  import { SvelteMap } from "svelte/reactivity";
  import EmptyState from "../kit/EmptyState.svelte";
  import ErrorState from "../kit/ErrorState.svelte";
  import Loading from "../kit/Loading.svelte";
  import Page from "../kit/Page.svelte";
  import VirtualList from "../kit/VirtualList.svelte";
  import { t } from "../lib/i18n.svelte";
  import RepeatCard from "./RepeatCard.svelte";
  import { repeats } from "./repeats.svelte";

  /** Kept here, because a card that scrolls out of view is unmounted. */
  const ticks = new SvelteMap<string, boolean>();
</script>

<Page title={t("repeats-title")} subtitle={t("repeats-subtitle")}>
  {#if repeats.error}
    <ErrorState error={repeats.error} retry={() => repeats.read()} />
  {:else if !repeats.all}
    <Loading />
  {:else if repeats.all.length === 0}
    <EmptyState icon={CopyCheck} title={t("repeats-none")} text={t("repeats-none-text")} />
  {:else}
    <VirtualList
      items={repeats.all}
      key={({ copies: [{ spot }] }) => `${spot.line}:${spot.path}`}
      estimate={190}
    >
      {#snippet children(repeat)}<RepeatCard {repeat} {ticks} />{/snippet}
    </VirtualList>
  {/if}
</Page>
