<!-- A line of the index that is no memory: a heading, a bare fact, or a link to a missing file. -->
<script lang="ts">
  import FileX from "@lucide/svelte/icons/file-x";
  import Text from "@lucide/svelte/icons/text-align-start";
  import type { MemoryLine } from "../bindings/MemoryLine";
  import type { MemoryListing } from "../bindings/MemoryListing";
  import Button from "../kit/Button.svelte";
  import Menu from "../kit/Menu.svelte";
  import type { MenuItem } from "../kit/menu.svelte";
  import { t } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { propose } from "../preview/propose.svelte";
  import Inline from "../rules/Inline.svelte";
  import { change, scopeItems } from "./actions";

  let { listing, line }: { listing: MemoryListing; line: MemoryLine } = $props();

  /** Such a line is a rule like any other, so it moves and goes as one. */
  function items(): MenuItem[] {
    const rules = [{ path: line.path, line: line.line, hash: listing.index_hash }];
    return [
      { label: t("memory-line-edit"), run: () => navigation.edit(line.path, line.line) },
      ...scopeItems((scope) =>
        propose({ rules: { kind: "move", rules, to: { kind: "scope", scope }, copy: false } }),
      ),
      "separator",
      {
        label: t("memory-delete"),
        danger: true,
        run: () => propose({ rules: { kind: "delete", rules } }),
      },
    ];
  }
</script>

{#if line.dead !== null}
  <div class="line" data-tone="warning" data-line={line.line}>
    <span class="icon dead"><FileX size={14} /></span>
    <span class="words">
      <span class="dead">{t("memory-dead", { address: line.dead })}</span>
      <span class="truncate small muted">{line.text}</span>
    </span>
    <Button
      small
      onclick={() => change({ kind: "remove-dead", folder: listing.folder, address: line.dead })}
    >
      {t("memory-dead-remove")}
    </Button>
  </div>
{:else if line.is_heading}
  <h3 class="line truncate small muted" data-line={line.line}><Inline text={line.text} /></h3>
{:else}
  <div class="line" data-line={line.line}>
    <span class="icon muted"><Text size={14} /></span>
    <span class={["words", "prose", { muted: line.past_cut }]} title={line.text}>
      <Inline text={line.text} />
    </span>
    <Menu small label={t("memory-line", line)} {items} />
  </div>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 8px 6px 20px;
    border-bottom: 1px solid var(--border);
  }
  h3.line {
    display: block;
    background: var(--bg-subtle);
  }
  .icon {
    display: flex;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .prose {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .dead {
    color: var(--tone);
  }
</style>
