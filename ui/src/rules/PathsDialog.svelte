<!-- A rules file with `paths`, for moved rules or a new one. It shows what matches while one types. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Destination } from "../bindings/Destination";
  import type { PathMatches } from "../bindings/PathMatches";
  import type { Scope } from "../bindings/Scope";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import TextArea from "../kit/TextArea.svelte";
  import TextField from "../kit/TextField.svelte";
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { resource } from "../lib/resource.svelte";
  import { onKeys } from "../lib/shortcuts";
  import { propose } from "../preview/propose.svelte";
  import { move } from "./actions";
  import type { Board, Question } from "./board.svelte";

  const SCOPES: Scope[] = ["user", "project", "local"];

  let { board, question }: { board: Board; question: Question } = $props();

  const { items, copy, scope: asked } = untrack(() => question);
  const isNew = items.length === 0;

  let scope: Scope = $state(SCOPES.includes(asked) ? asked : "project");
  let typed = $state("");
  let name = $state("");
  let text = $state("");
  let isPreviewing = $state(false);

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

  async function submit(): Promise<void> {
    if (!isReady) return;
    const { patterns } = await ask();
    const to: Destination = { kind: "paths", scope, patterns, name: name.trim() || null };
    const before = board.lanes;
    // The form comes back as it was if the preview is turned down.
    isPreviewing = true;
    const applied = await (isNew
      ? propose({ rules: { kind: "add", text, to } })
      : move(board, items, to, copy, scope));
    if (applied && isNew) board.follow(text.trim(), scope, before);
    if (applied) board.ask(null);
    else isPreviewing = false;
  }
</script>

{#if !isPreviewing}
  <Dialog
    title={t(isNew ? "board-paths-new" : "board-paths-title")}
    width={560}
    onclose={() => board.ask(null)}
    onkeydown={onKeys({ "Mod+Enter": submit })}
  >
    <div class="form">
      <TextField
        bind:value={typed}
        mono
        label={t("board-paths-label")}
        placeholder="src/api/**/*.ts, *.sql"
        hint={t(isNew ? "board-paths-hint-new" : "board-paths-hint")}
        error={problem}
        onkeydown={onKeys({ Enter: submit })}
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
      {#if isNew}<TextArea
          bind:value={text}
          label={t("board-paths-rule")}
          placeholder={t("board-add-hint")}
        />{/if}
      <div class="pair">
        <TextField
          bind:value={name}
          label={t("board-paths-name")}
          placeholder={t("board-paths-name-hint")}
          onkeydown={onKeys({ Enter: submit })}
        />
        <Segmented
          bind:value={scope}
          label={t("board-paths-scope")}
          options={SCOPES.map((value) => ({ value, label: t(`scope-${value}`) }))}
        />
      </div>
    </div>
    {#snippet footer()}
      <Button onclick={() => board.ask(null)}>{t("app-cancel")}</Button>
      <Button variant="primary" disabled={!isReady} onclick={submit}>{t("board-preview")}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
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
