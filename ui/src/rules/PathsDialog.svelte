<!-- A rules file with `paths`, for moved rules or a new one. It shows what matches while one types. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Destination } from "../bindings/Destination";
  import type { PathMatches } from "../bindings/PathMatches";
  import type { Scope } from "../bindings/Scope";
  import FormDialog, { type Submit } from "../kit/FormDialog.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import TextArea from "../kit/TextArea.svelte";
  import TextField from "../kit/TextField.svelte";
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { resource } from "../lib/resource.svelte";
  import { propose } from "../preview/propose.svelte";
  import { move } from "./actions";
  import type { Board, Question } from "./board.svelte";
  import { RULE_SCOPES } from "./scopes";

  let { board, question }: { board: Board; question: Question } = $props();

  const { items, copy, scope: asked } = untrack(() => question);
  const isNew = items.length === 0;

  let scope: Scope = $state(RULE_SCOPES.includes(asked) ? asked : "project");
  let typed = $state("");
  let name = $state("");
  let text = $state("");

  const ask = (): Promise<PathMatches> => call("board_matches", { scope, typed });
  const matches = resource(ask);
  const found = $derived(typed.trim() ? matches.value : undefined);
  const isReady = $derived(
    isNew ? text.trim() !== "" && (typed + name).trim() !== "" : typed.trim() !== "",
  );
  const problem = $derived.by(() => {
    if (found?.impossible.length)
      return t("board-paths-impossible", { patterns: found.impossible });
    return found?.patterns.length && !found.is_limit
      ? t("board-paths-always")
      : matches.error?.message;
  });

  const onsubmit: Submit = async (options) => {
    const { patterns } = await ask();
    const to: Destination = { kind: "paths", scope, patterns, name: name.trim() || null };
    if (!isNew) return move(board, items, to, copy, scope, options);
    const before = board.lanes;
    const applied = await propose({ rules: { kind: "add", text, to } }, options);
    if (applied) board.follow(text.trim(), scope, before);
    return applied;
  };
</script>

<FormDialog
  title={t(isNew ? "board-paths-new" : "board-paths-title")}
  width={560}
  ready={isReady}
  dirty={text.trim() !== ""}
  {onsubmit}
  onclose={() => board.ask(null)}
>
  <TextField
    bind:value={typed}
    mono
    label={t("board-paths-label")}
    placeholder="src/api/**/*.ts, *.sql"
    hint={t(isNew ? "board-paths-hint-new" : "board-paths-hint")}
    error={problem}
  />
  <div class="matches">
    <p class={["small", { muted: !found }]} role="status">
      {found ? t("board-paths-count", { count: found.count }) : t("board-paths-waiting")}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="mono muted" tabindex="0" aria-label={t("board-paths-list")} data-matches>
      {#each found?.sample ?? [] as path (path)}<li class="truncate">{path}</li>{/each}
    </ul>
  </div>
  {#if isNew}
    <TextArea bind:value={text} label={t("board-paths-rule")} placeholder={t("board-add-hint")} />
  {/if}
  <div class="pair">
    <TextField
      bind:value={name}
      label={t("board-paths-name")}
      placeholder={t("board-paths-name-hint")}
    />
    <Segmented
      bind:value={scope}
      label={t("board-paths-scope")}
      options={RULE_SCOPES.map((value) => ({ value, label: t(`scope-${value}`) }))}
    />
  </div>
</FormDialog>

<style>
  .matches {
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg-subtle);
  }
  .matches p {
    padding: 7px 10px 3px;
    font-weight: 500;
  }
  ul {
    height: 124px;
    padding: 0 10px 6px;
    overflow-y: auto;
    list-style: none;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 12px;
  }
</style>
