<!-- Below a column's cards: buttons that add, or during a drag the further places to drop. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Scope } from "../bindings/Scope";
  import { drag } from "../drag/drag.svelte";
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/i18n.svelte";
  import { areHome } from "./actions";
  import type { Board } from "./board.svelte";
  import { beginAdd } from "./drafts.svelte";

  const ZONES: Record<Scope, string[]> = {
    managed: [],
    user: ["paths"],
    project: ["paths", "folder"],
    local: ["paths"],
    auto: [],
  };

  let { board, scope, scrolls }: { board: Board; scope: Scope; scrolls: boolean } = $props();
</script>

{#if drag.source}
  <footer class="zones small muted">
    <!-- A full column has no free space, so it offers some. -->
    {#if scrolls && !areHome(board, board.selected, scope)}
      <div>{t(scope === "auto" ? "board-to-memory" : "board-to-heading")}</div>
    {/if}
    {#each ZONES[scope] as zone (zone)}<div data-zone={zone}>{t(`board-to-${zone}`)}</div>{/each}
  </footer>
{:else}
  <footer class={["adders", { scrolls }]}>
    <Button small variant="ghost" icon={Plus} onclick={() => beginAdd(scope)}>
      {t(scope === "auto" ? "board-add-memory" : "board-add-rule")}
    </Button>
    {#if ZONES[scope].includes("paths")}
      <Button
        small
        variant="ghost"
        icon={Plus}
        onclick={() => board.ask({ kind: "paths", items: [], copy: false, scope })}
      >
        {t("board-add-file")}
      </Button>
    {/if}
  </footer>
{/if}

<style>
  .adders {
    display: flex;
    flex-wrap: wrap;
    padding: 3px 0 5px 5px;
  }
  .adders > :global(button.button.compact) {
    gap: 3px;
    padding-inline: 5px;
  }
  .scrolls {
    border-top: 1px solid var(--border);
  }
  .zones {
    display: grid;
    gap: 6px;
    flex: none;
    min-height: 33px;
    margin-top: auto;
    padding: 6px 8px 8px;
  }
  .zones > div {
    padding: 7px 4px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
