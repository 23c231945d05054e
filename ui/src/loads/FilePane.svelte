<!-- The selected file: why it loads or does not, and its text as written or as Claude gets it. -->
<script lang="ts">
  import FileX from "@lucide/svelte/icons/file-x";
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { Entry } from "../bindings/Entry";
  import type { Inspection } from "../bindings/Inspection";
  import type { Verdict } from "../bindings/Verdict";
  import { parts } from "../frame/parts";
  import Await from "../kit/Await.svelte";
  import Badge from "../kit/Badge.svelte";
  import Button from "../kit/Button.svelte";
  import EmptyState from "../kit/EmptyState.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import { call } from "../lib/call";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { resource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import { entryName, isEditable } from "./entries";
  import FileText from "./FileText.svelte";

  interface Props {
    entry: Entry;
    verdict: Verdict;
    /** An import in the text was clicked. */
    onfollow: (path: string) => void;
  }

  let { entry, verdict, onfollow }: Props = $props();

  const TONES = { launch: "success", "on-demand": "accent", "not-loaded": "neutral" } as const;

  let asSeen = $state(false);

  const path = $derived(entry.path);
  const importer = $derived(entry.imported_by);
  // The last file's text stays until the next one's replaces it, with nothing drawn in between.
  const shown = resource(
    async () => {
      const asked = { path, asSeen };
      return { ...asked, inspection: await call<Inspection | null>("loads_inspect", asked) };
    },
    () => null,
  );
</script>

<section aria-label={t("loads-selected")} data-file-pane>
  <div class="top">
    <h2 class="mono truncate" title={path}>{entryName(entry)}</h2>
    {#if importer && verdict === "not-loaded"}
      <Button small onclick={() => navigation.edit(importer.path, importer.line)}>
        {t("loads-show-line")}
      </Button>
    {/if}
    {#if isEditable(entry)}
      <Button small variant="primary" icon={Pencil} onclick={() => navigation.edit(path)}>
        {t("app-edit")}
      </Button>
    {/if}
  </div>
  <div class="about">
    <p class="reason small">
      <Badge tone={TONES[verdict]}>{word("loads-heading", verdict)}</Badge>
      {word("reason", entry.reason)}
    </p>
    {#if entry.real_path !== path && entry.kind !== "setting"}
      <p class="small muted">{t("loads-real-path", { path: entry.real_path })}</p>
    {/if}
    {#if shown.value?.inspection?.tracked}<p class="small muted">{t("loads-tracked")}</p>{/if}
    {#if !session.hypothesis}<Lazy load={parts.fileFindings} props={{ entry }} />{/if}
  </div>
  {#if shown.value?.inspection !== null}
    <div class="view">
      <Segmented
        bind:value={asSeen}
        label={t("loads-view")}
        options={[
          { value: false, label: t("loads-as-written") },
          { value: true, label: t("loads-as-seen") },
        ]}
      />
      <span class="small muted truncate">{t("loads-lines", { count: entry.lines })}</span>
    </div>
  {/if}
  <Await resource={shown}>
    {#snippet children({ path, asSeen, inspection })}
      {#if inspection === null}
        <EmptyState icon={FileX} title={t("loads-no-text")} />
      {:else}
        {#if asSeen && verdict === "not-loaded"}
          <p class="caveat small muted">{t("loads-would-see")}</p>
        {/if}
        <FileText
          {path}
          {inspection}
          fill={entry.fill}
          checked={!asSeen && !session.hypothesis}
          {onfollow}
        />
      {/if}
    {/snippet}
  </Await>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .top,
  .view {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .top {
    padding: 16px 16px 8px;
  }
  h2 {
    flex: 1;
    font-size: var(--text-base);
  }
  .about {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    max-height: 45%;
    margin-bottom: 10px;
    padding: 0 16px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .view {
    padding: 0 16px 10px;
    border-bottom: 1px solid var(--border);
  }
  .reason > :global(:first-child) {
    margin-right: 4px;
  }
  .caveat {
    padding: 8px 16px 0;
  }
</style>
