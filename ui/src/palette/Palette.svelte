<!-- Finds text in every rule and memory of every project, and runs commands. -->
<script lang="ts">
  import type { SearchDigest } from "../bindings/SearchDigest";
  import Kbd from "../kit/Kbd.svelte";
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { resource } from "../lib/resource.svelte";
  import { additions, commands, hits, projects } from "./choices";
  import HitRow from "./HitRow.svelte";
  import Picker from "./Picker.svelte";

  let query = $state("");

  const text = $derived(query.trim());
  // With no text, the call only reads the files, so that they are there for the first key.
  const search = resource(() => call<SearchDigest | null>("search_find", { text }));
  const found = $derived(text ? search.value : null);
  const isMissing = $derived(found?.matches.length === 0);
  const choices = $derived([
    ...commands(text),
    ...projects(text),
    ...(isMissing ? additions(text) : hits(found?.matches ?? [])),
  ]);
  const status = $derived.by(() => {
    if (search.error) return search.error.message;
    if (!text || isMissing) return undefined;
    if (!found) return t("search-reading");
    return t(found.has_more ? "search-some" : "search-count", { count: found.matches.length });
  });

  $effect(() => () => void call("search_close"));
</script>

<Picker
  bind:query
  title={t("search-title")}
  {choices}
  empty={status ?? ""}
  status={choices.length > 0 ? status : undefined}
  onclose={() => (navigation.paletteOpen = false)}
>
  {#snippet children(choice)}
    {#if "hit" in choice}
      <HitRow hit={choice.hit} />
    {:else}
      <span class="icon muted">
        {#if choice.icon}<choice.icon size={15} />{/if}
      </span>
      <span class="truncate">{choice.title}</span>
      <span class="aside muted small truncate">
        {#if choice.keys}<Kbd keys={choice.keys} />{:else}{choice.hint}{/if}
      </span>
    {/if}
  {/snippet}
</Picker>

<style>
  .icon {
    display: flex;
    flex: none;
    width: 15px;
  }
  .aside {
    margin-left: auto;
  }
</style>
