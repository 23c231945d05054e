<script lang="ts">
  import ArrowDownLeft from "@lucide/svelte/icons/arrow-down-left";
  import ArrowUpRight from "@lucide/svelte/icons/arrow-up-right";
  import type { MemoryRow } from "../bindings/MemoryRow";
  import FindingMark from "../checks/FindingMark.svelte";
  import { findings } from "../checks/findings.svelte";
  import { startDrag } from "../drag/drag.svelte";
  import Usage from "../evidence/Usage.svelte";
  import Badge from "../kit/Badge.svelte";
  import Checkbox from "../kit/Checkbox.svelte";
  import { openMenu } from "../kit/menu.svelte";
  import type { Icon } from "../kit/types";
  import { formatAgo } from "../lib/format";
  import { t } from "../lib/i18n.svelte";
  import { menuFor } from "./actions";
  import { dragOf } from "./dragging";
  import type { Model } from "./model.svelte";
  import TypeBadge from "./TypeBadge.svelte";

  let { model, row }: { model: Model; row: MemoryRow } = $props();

  const current = $derived(model.current?.path === row.path);

  function click(event: MouseEvent): void {
    if (event.shiftKey) model.tickThrough(row);
    else if (event.ctrlKey || event.metaKey) model.toggle(row);
    model.select(row.path);
  }
</script>

{#snippet links(Glyph: Icon, id: string, count: number)}
  {#if count > 0}
    <span class="links" title={t(id, { count })}><Glyph size={12} />{count}</span>
  {/if}
{/snippet}

<div
  class={["row", { current, nested: row.via !== null && model.order === "index" }]}
  data-memory={row.name}
  data-reach={row.reach}
>
  <span data-edge="before"></span>
  <Checkbox
    checked={model.ticks.has(row.path)}
    label={t("memory-select", row)}
    hideLabel
    onchange={() => model.toggle(row)}
  />
  <button
    type="button"
    aria-current={current}
    onclick={click}
    ondblclick={() => (model.form = { kind: "edit", row })}
    onpointerdown={(event) => startDrag(event, () => dragOf(model, row))}
    oncontextmenu={(event) => openMenu(event, menuFor(model, model.along(row)))}
  >
    <span class={["description truncate", { muted: row.reach !== "listed" }]}>
      {row.description}
    </span>
    <span class="facts small muted">
      <TypeBadge {row} />
      <span class="truncate mono">{row.name}</span>
      {#if row.reach === "past-cut"}
        <Badge tone="danger">{t("memory-past-cut")}</Badge>
      {:else if row.reach === "unlisted" && model.order !== "index"}
        <Badge tone="warning">{t("memory-unlisted")}</Badge>
      {/if}
      {@render links(ArrowDownLeft, "memory-links-in", row.links_in.length)}
      {@render links(ArrowUpRight, "memory-links-out", row.links_out.length)}
      <span class="age">
        {#if model.order === "opened"}
          <Usage path={row.real_path} brief />
        {:else if row.modified !== null}
          {formatAgo(row.modified)}
        {/if}
      </span>
    </span>
  </button>
  <span class="mark"><FindingMark findings={findings.inFile(row.path)} /></span>
  <span data-edge="after"></span>
</div>

<style>
  .row {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    height: 54px;
    padding: 0 13px 0 20px;
    border-bottom: 1px solid var(--border);
  }
  .row:hover {
    background: var(--bg-hover);
  }
  .row.current {
    background: var(--bg-selected);
  }
  .nested {
    padding-left: 44px;
  }
  button {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: 3px;
    min-width: 0;
    height: 100%;
    outline: none;
  }
  .row:has(button[aria-current]:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .facts {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }
  .links {
    display: flex;
    align-items: center;
  }
  .age {
    margin-left: auto;
  }
  .description {
    padding-right: 36px;
  }
  .mark {
    position: absolute;
    top: 7px;
    right: 8px;
    display: flex;
  }
  [data-edge] {
    position: absolute;
    inset: -1px 8px auto;
    z-index: 1;
    height: 2px;
    pointer-events: none;
  }
  [data-edge="after"] {
    inset: auto 8px -2px;
  }
</style>
