<!-- The memory being read, with where it stands and what can be done to it. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash";
  import type { MemoryListing } from "../bindings/MemoryListing";
  import type { MemoryRow } from "../bindings/MemoryRow";
  import FindingList from "../checks/FindingList.svelte";
  import { findings } from "../checks/findings.svelte";
  import Usage from "../evidence/Usage.svelte";
  import Button from "../kit/Button.svelte";
  import Menu from "../kit/Menu.svelte";
  import Notice from "../kit/Notice.svelte";
  import { formatAgo, formatTime } from "../lib/format";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { change, menuFor, promote, remove, reorder, scopeItems } from "./actions";
  import MemoryText from "./MemoryText.svelte";
  import type { Model } from "./model.svelte";
  import TypeBadge from "./TypeBadge.svelte";

  let { model, listing, row }: { model: Model; listing: MemoryListing; row: MemoryRow } = $props();

  /** A sub-index shows all of its links in its own text. */
  const LINKS_SHOWN = 30;

  const found = $derived(findings.inFile(row.path));
  /** Only the project's own memory loads at launch, and only while it is switched on. */
  const loads = $derived(model.isAuto && !model.situation.value?.off);
  const standing = $derived.by(() => {
    const args = { line: row.index_line, name: row.via };
    if (row.reach !== "listed") return t(`memory-reach-${row.reach}`, args);
    if (row.via !== null) return t("memory-reach-via", args);
    return t(loads ? "memory-reach-listed" : "memory-reach-line", args);
  });

  function follow(name: string): void {
    const linked = listing.memories.find((other) => other.name === name);
    if (linked) model.reveal(linked.path);
  }
</script>

{#snippet links(label: string, names: string[], missing: string[])}
  {#if names.length + missing.length > 0}
    <dt>{label}</dt>
    <dd class="links">
      {#each names.slice(0, LINKS_SHOWN) as name (name)}
        <button type="button" class="link" onclick={() => follow(name)}>{name}</button>
      {/each}
      {#if names.length > LINKS_SHOWN}<span>+{names.length - LINKS_SHOWN}</span>{/if}
      {#each missing.slice(0, LINKS_SHOWN) as address, at (at)}
        <span class="missing">{t("memory-dead", { address })}</span>
      {/each}
    </dd>
  {/if}
{/snippet}

<div class="actions">
  <Button icon={Pencil} onclick={() => (model.form = { kind: "edit", row })}>
    {t("memory-edit")}
  </Button>
  <Menu
    label={t("memory-promote-heading")}
    disabled={row.is_sub_index}
    items={() => scopeItems((scope) => promote([row], scope))}
  >
    {t("memory-promote")}
  </Menu>
  <Button icon={Trash} onclick={() => remove([row])}>{t("memory-delete")}</Button>
  <span class="more">
    <Menu label={t("memory-actions", row)} items={() => menuFor(model, [row])} />
  </span>
</div>
{#key row.path}
  <section aria-label={t("memory-detail")} data-memory-pane>
    <header>
      <h2>{row.description}</h2>
      <p class="file">
        <TypeBadge {row} />
        <button
          type="button"
          class="truncate mono muted"
          title={t("memory-open-file")}
          onclick={() => navigation.edit(row.path)}
        >
          {row.name}.md
        </button>
      </p>
    </header>
    {#if row.reach !== "listed"}
      <Notice tone="warning">
        {standing}
        {#snippet actions()}
          {#if row.reach === "past-cut"}
            <Button small onclick={() => reorder([row], { kind: "top" })}>
              {t("memory-to-top-short")}
            </Button>
          {:else}
            <Button small onclick={() => change({ kind: "list", paths: [row.path] })}>
              {t("memory-add-line")}
            </Button>
          {/if}
        {/snippet}
      </Notice>
    {/if}
    <MemoryText path={row.path} onfollow={(path) => model.reveal(path)} />
    {#if row.type === "user" && model.isAuto}
      <Notice tone="accent">
        {t("memory-suggest-user")}
        {#snippet actions()}
          <Button small onclick={() => promote([row], "user")}>
            {word("memory-promote", "user")}
          </Button>
        {/snippet}
      </Notice>
    {/if}
    {#if found.length > 0}<div><FindingList findings={found} brief /></div>{/if}
    <dl class="small">
      {#if row.reach === "listed"}
        <dt>{t("memory-in-index")}</dt>
        <dd>
          <button type="button" onclick={() => navigation.edit(listing.index, row.index_line)}>
            {standing}
          </button>
        </dd>
      {/if}
      {#if row.modified !== null}
        <dt>{t("memory-changed")}</dt>
        <dd>{formatAgo(row.modified)} · {formatTime(row.modified)}</dd>
      {/if}
      <dt class="use">{t("memory-use")}</dt>
      <dd class="use">
        {#if !model.stranded}<Usage path={row.real_path} />{/if}
      </dd>
      {@render links(t("memory-links-to"), row.links_out, row.links_missing)}
      {@render links(t("memory-linked-from"), row.links_in, [])}
    </dl>
  </section>
{/key}

<style>
  .actions {
    display: flex;
    gap: 8px;
    padding: 10px 20px;
    border-bottom: 1px solid var(--border);
  }
  .more {
    margin-left: auto;
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 16px;
    min-height: 0;
    padding: 16px 20px 20px;
    overflow-y: auto;
    background: var(--bg-subtle);
  }
  h2 {
    font-size: 15px;
    overflow-wrap: anywhere;
  }
  .file {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-top: 6px;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 16px;
    padding-top: 16px;
    border-top: 1px solid var(--border);
  }
  dt {
    color: var(--text-muted);
  }
  dd {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  dl:not(:has(:global([data-usage]))) > .use {
    display: none;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
  }
  .link {
    color: var(--accent);
  }
  section button:hover {
    text-decoration: underline;
  }
  .missing {
    color: var(--warning);
  }
</style>
