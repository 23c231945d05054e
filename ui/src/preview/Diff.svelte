<!-- One file's diff, under its real path. -->
<script lang="ts">
  import type { FileDiff } from "../bindings/FileDiff";
  import Badge from "../kit/Badge.svelte";
  import { say, t, word } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";

  let { diff }: { diff: FileDiff } = $props();

  const SIGNS = { kept: "", added: "+", removed: "−" };
  const FIRST_LINES = 200;

  let whole = $state(false);

  const rows = $derived(
    diff.hunks.flatMap((hunk, index) =>
      hunk.map((line, at) => ({ ...line, gap: index > 0 && at === 0 })),
    ),
  );
  const shown = $derived(whole ? rows : rows.slice(0, FIRST_LINES));
</script>

<div class="diff" data-diff>
  <div class="head">
    <div class="name">
      <span class="mono path" title={diff.real_path}>{homePath(diff.real_path)}</span>
      {#if diff.status !== "changed"}
        <Badge tone={diff.status === "created" ? "success" : "danger"}>
          {word("diff-status", diff.status)}
        </Badge>
      {/if}
      <span class="counts small number">
        {#if diff.added > 0}<span class="plus">+{diff.added}</span>{/if}
        {#if diff.removed > 0}<span class="minus">−{diff.removed}</span>{/if}
      </span>
    </div>
    {#if diff.path !== diff.real_path}
      <p class="small muted">{t("diff-reached-by", { path: diff.path })}</p>
    {/if}
    {#each diff.remarks as remark (remark)}<p class="small muted">{say(remark)}</p>{/each}
  </div>
  {#each shown as row (row)}
    <div class={["line mono", row.kind, { gap: row.gap }]}>
      <span class="at muted" aria-hidden="true">{row.line}</span>
      <span class="sign">{SIGNS[row.kind]}</span>
      <span class="text">{row.text}</span>
    </div>
  {/each}
  {#if shown.length < rows.length}
    <button class="rest small" onclick={() => (whole = true)}>
      {t("diff-show-rest", { count: rows.length - shown.length })}
    </button>
  {/if}
</div>

<style>
  .diff {
    overflow: clip;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  .head {
    padding: 6px 10px;
    background: var(--bg-sunken);
    overflow-wrap: anywhere;
  }
  .name {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }
  .counts {
    display: flex;
    flex: none;
    gap: 6px;
    margin-left: auto;
  }
  .line {
    display: flex;
    padding: 1px 10px 1px 0;
    line-height: 19px;
  }
  .gap {
    border-top: 1px dashed var(--border-strong);
  }
  .at {
    flex: none;
    min-width: 38px;
    text-align: right;
    user-select: none;
  }
  .sign {
    flex: 0 0 26px;
    text-align: center;
    user-select: none;
  }
  .text {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    tab-size: 4;
  }
  .added {
    background: var(--success-soft);
  }
  .removed {
    background: var(--danger-soft);
  }
  .plus,
  .added .sign {
    color: var(--success);
  }
  .minus,
  .removed .sign {
    color: var(--danger);
  }
  .rest {
    width: 100%;
    padding: 6px;
    color: var(--accent);
    text-align: center;
  }
</style>
