<!-- One memory at a time, from those that are new, changed or old: keep, edit, promote or delete. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import type { MemoryRow } from "../../bindings/MemoryRow";
  import type { ReviewItem } from "../../bindings/ReviewItem";
  import FindingList from "../../checks/FindingList.svelte";
  import { findings } from "../../checks/findings.svelte";
  import Usage from "../../evidence/Usage.svelte";
  import Badge from "../../kit/Badge.svelte";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import EmptyState from "../../kit/EmptyState.svelte";
  import ErrorState from "../../kit/ErrorState.svelte";
  import Kbd from "../../kit/Kbd.svelte";
  import Loading from "../../kit/Loading.svelte";
  import { openMenu } from "../../kit/menu.svelte";
  import { toastError } from "../../kit/toast.svelte";
  import { call } from "../../lib/call";
  import { formatAgo } from "../../lib/format";
  import { t, word } from "../../lib/i18n.svelte";
  import { navigation } from "../../lib/navigation.svelte";
  import { onKeys } from "../../lib/shortcuts";
  import { pathsOf, promote, remove, scopeItems } from "../actions";
  import MemoryText from "../MemoryText.svelte";
  import type { Model } from "../model.svelte";
  import TypeBadge from "../TypeBadge.svelte";
  import EditForm from "./EditForm.svelte";

  let { model, onclose }: { model: Model; onclose: () => void } = $props();

  /** The queue as it was on opening, so that it does not shift under the reader. */
  let queue: ReviewItem[] | undefined = $state.raw();
  let passed = $state(0);
  let editing: MemoryRow | null = $state.raw(null);
  let promoteButton: HTMLButtonElement | undefined = $state();
  let saved: Promise<unknown> = Promise.resolve();
  const kept = new SvelteSet<string>();

  const rows = $derived(new Map(model.listing.value?.memories.map((row) => [row.path, row])));
  // A memory that is promoted or deleted leaves the listing, which is what moves the queue on.
  const left = $derived(queue?.filter((item) => rows.has(item.path)) ?? []);
  const item = $derived(left.at(passed));
  const row = $derived(item && rows.get(item.path));
  const found = $derived(row ? findings.inFile(row.path) : []);
  const skipped = $derived(left.filter(({ path }) => !kept.has(path)).length);

  $effect(() => {
    const due = model.queue.value;
    untrack(() => (queue ??= due));
  });

  // A finding can lead to the editor, which the dialog would cover.
  const fileAtStart = navigation.file;
  $effect(() => {
    if (navigation.file !== fileAtStart) onclose();
  });

  /** One record at a time, as each rewrites the same file. */
  function keep(items: { path: string }[]): void {
    const [folder, paths] = [model.listing.value?.folder, pathsOf(items)];
    paths.forEach((path) => kept.add(path));
    passed += paths.length;
    saved = saved
      .then(() => call("memory_keep", { folder, paths }))
      .then(() => model.queue.reload(), toastError);
  }

  function chooseScope(): void {
    const chosen = row;
    if (chosen && promoteButton)
      openMenu(
        promoteButton,
        scopeItems((scope) => promote([chosen], scope)),
      );
  }

  const keys = {
    k: () => row && keep([row]),
    e: () => (editing = row ?? null),
    p: chooseScope,
    d: () => row && remove([row]),
    ArrowRight: () => (passed = Math.min(passed + 1, left.length)),
    ArrowLeft: () => (passed = Math.max(Math.min(passed, left.length) - 1, 0)),
  };
</script>

<Dialog title={t("memory-review-command")} width={680} {onclose} onkeydown={onKeys(keys)}>
  {#snippet header()}
    {#if queue && item}
      <span class="muted number">
        {t("memory-review-progress", { at: queue.indexOf(item) + 1, count: queue.length })}
      </span>
    {/if}
  {/snippet}
  <div class="stage" data-review>
    {#if model.queue.error}
      <ErrorState error={model.queue.error} retry={() => model.queue.reload()} />
    {:else if !queue}
      <Loading />
    {:else if item && row}
      <h3 class="question">{t("memory-review-question")}</h3>
      <article aria-live="polite">
        <p class="facts small muted">
          <Badge tone="accent">{word("memory-review-why", item.why)}</Badge>
          <TypeBadge {row} />
          <span class="truncate mono">{row.name}</span>
          {#if row.modified !== null}<span>{formatAgo(row.modified)}</span>{/if}
        </p>
        <h4>{row.description}</h4>
        <MemoryText path={row.path} />
        {#if found.length > 0}<div><FindingList findings={found} brief /></div>{/if}
        <p class="small muted"><Usage path={row.real_path} /></p>
        {#if row.type === "user"}<p class="small muted">{t("memory-suggest-user")}</p>{/if}
      </article>
    {:else}
      <EmptyState
        icon={CircleCheck}
        tone="success"
        title={t("memory-review-done")}
        text={skipped > 0
          ? t("memory-review-skipped", { count: skipped })
          : t("memory-review-done-text")}
      />
    {/if}
  </div>
  {#snippet footer()}
    {#if row}
      <Button variant="ghost" onclick={() => keep(left.slice(passed))}>
        {t("memory-review-keep-all")}
      </Button>
      <span class="skip">
        <Button variant="ghost" onclick={keys.ArrowRight}>
          {t("memory-review-skip")}<Kbd keys="ArrowRight" />
        </Button>
      </span>
      <Button onclick={keys.d}>{t("app-delete")}<Kbd keys="D" /></Button>
      <Button bind:element={promoteButton} aria-haspopup="menu" onclick={keys.p}>
        {t("memory-promote")}<Kbd keys="P" />
      </Button>
      <Button onclick={keys.e}>{t("app-edit")}<Kbd keys="E" /></Button>
      <Button variant="primary" onclick={keys.k}>{t("memory-review-keep")}<Kbd keys="K" /></Button>
    {:else}
      <Button variant="primary" onclick={onclose}>{t("app-close")}</Button>
    {/if}
  {/snippet}
</Dialog>
{#if editing}
  {const edited = $derived(editing)}
  <EditForm row={edited} ondone={() => keep([edited])} onclose={() => (editing = null)} />
{/if}

<style>
  .stage {
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 340px;
  }
  .question {
    font-size: 16px;
  }
  article {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
    padding: 14px 16px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: 9px;
    background: var(--bg-subtle);
  }
  .facts {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }
  .skip {
    margin-right: auto;
  }
</style>
