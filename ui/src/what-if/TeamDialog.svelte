<!-- Which releases and set-ups get which of this repository's files. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Clock from "@lucide/svelte/icons/clock";
  import X from "@lucide/svelte/icons/x";
  import type { TeamColumn } from "../bindings/TeamColumn";
  import type { TeamTable } from "../bindings/TeamTable";
  import Await from "../kit/Await.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Notice from "../kit/Notice.svelte";
  import { call } from "../lib/call";
  import { formatTokens } from "../lib/format";
  import { say, t, word } from "../lib/i18n.svelte";
  import { shortPath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import { switches } from "./switches.svelte";
  import { VERDICT_TONES } from "./tones";

  let { onclose }: { onclose: () => void } = $props();

  const ICONS = { launch: Check, "on-demand": Clock, "not-loaded": X };
  const MOST_ROWS = 100;

  const table = resource(() => call<TeamTable>("evidence_team"));

  function releases({ from, to }: TeamColumn): string {
    if (from === null) return t("team-releases-up-to", { to });
    return to === null
      ? t("team-releases-from", { from })
      : t("team-releases-between", { from, to });
  }

  /** Neighbouring columns with the same releases share a heading. */
  function spans(columns: TeamColumn[]): [string, number][] {
    const names = columns.map(releases);
    return names
      .filter((name, index) => name !== names[index - 1])
      .map((name) => [name, names.filter((other) => other === name).length]);
  }

  function suppose(column: TeamColumn): void {
    switches.change(column.switches);
    onclose();
  }
</script>

<Dialog title={t("team-title")} width={940} {onclose}>
  <div class="stack" data-team>
    <p class="muted">{t("team-text")}</p>
    <Await resource={table}>
      {#snippet children({ columns, rows })}
        {const count = $derived(rows.filter((row) => row.differs).length)}
        {#if rows.length === 0}
          <Notice>{t("team-empty")}</Notice>
        {:else}
          <Notice tone={count > 0 ? "warning" : "success"}>
            {count > 0 ? t("team-differs", { count }) : t("team-same")}
          </Notice>
          <table>
            <thead>
              <tr>
                <th scope="col" rowspan="2">{t("team-file")}</th>
                {#each spans(columns) as [name, width] (name)}
                  <th scope="colgroup" colspan={width} class="releases number">{name}</th>
                {/each}
              </tr>
              <tr>
                {#each columns as column (column)}
                  <th scope="col">
                    <button class="small" title={t("team-try")} onclick={() => suppose(column)}>
                      {word("teammate", column.teammate)}
                    </button>
                  </th>
                {/each}
              </tr>
            </thead>
            <tbody>
              {#each rows.slice(0, MOST_ROWS) as row (row.path)}
                <tr>
                  <th scope="row">
                    <code>{shortPath(row.path)}</code>
                    {#if row.untracked}<span class="small muted">{t("team-untracked")}</span>{/if}
                  </th>
                  {#each row.cells as { verdict, why }, index (index)}
                    {const Glyph = $derived(ICONS[verdict])}
                    <td
                      class={["small", { missed: row.differs && verdict === "not-loaded" }]}
                      data-tone={VERDICT_TONES[verdict]}
                      title={say(why)}
                    >
                      <Glyph size={12} />{word("team-cell", verdict)}
                    </td>
                  {/each}
                </tr>
              {/each}
            </tbody>
            <tfoot>
              <tr class="small muted">
                <th scope="row">{t("team-tokens")}</th>
                {#each columns as column (column)}
                  <td class="number">{formatTokens(column.launch_tokens)}</td>
                {/each}
              </tr>
            </tfoot>
          </table>
          {#if rows.length > MOST_ROWS}
            <p class="small muted">
              {t("settings-more-files", { count: rows.length - MOST_ROWS })}
            </p>
          {/if}
        {/if}
      {/snippet}
    </Await>
  </div>
</Dialog>

<style>
  .stack {
    display: grid;
    gap: 12px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 6px 8px;
    border-bottom: 1px solid var(--border);
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }
  tbody th {
    min-width: 140px;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  thead {
    position: sticky;
    top: -6px;
    background: var(--bg-raised);
  }
  thead th {
    vertical-align: bottom;
  }
  .releases {
    position: relative;
    border-bottom: 0;
    font-weight: 600;
  }
  .releases::after {
    position: absolute;
    inset: auto 8px 0;
    border-top: 1px solid var(--border-strong);
    content: "";
  }
  button {
    color: var(--accent);
  }
  button:hover {
    text-decoration: underline;
  }
  td :global(svg) {
    margin-right: 4px;
    color: var(--tone);
    vertical-align: -2px;
  }
  .missed {
    background: var(--tone-soft);
  }
  tfoot :is(th, td) {
    border-bottom: 0;
  }
</style>
