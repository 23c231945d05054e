<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import { untrack } from "svelte";
  import Button from "../kit/Button.svelte";
  import Checkbox from "../kit/Checkbox.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Loading from "../kit/Loading.svelte";
  import Notice from "../kit/Notice.svelte";
  import ScopeChip from "../kit/ScopeChip.svelte";
  import TextArea from "../kit/TextArea.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import { isComposing } from "../lib/shortcuts";
  import Diffs from "./Diffs.svelte";
  import Notes from "./Notes.svelte";
  import Patch from "./Patch.svelte";
  import { titleOf, type Proposal } from "./propose.svelte";

  const props: { proposal: Proposal } = $props();
  // The host makes a new dialog for each proposal, and drops the proposal before the dialog.
  const proposal = untrack(() => props.proposal);

  const preview = $derived(proposal.preview);
  const offers = $derived(preview?.offers);
  const wording = $derived(offers?.wording);
  const choices = $derived(offers?.choices ?? []);

  function cancel(): void {
    if (!proposal.applying) proposal.close(false);
  }

  /** Enter applies, except where it already means something: on a button, or in the text box. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || isComposing(event)) return;
    const control = (event.target as Element).closest("button, textarea");
    if (control && !event.ctrlKey && !event.metaKey && !control.matches("[data-apply]")) return;
    event.preventDefault();
    // A held key may be the one that opened the preview.
    if (!event.repeat) void proposal.apply();
  }
</script>

<Dialog
  title={preview ? titleOf(preview) : t("preview-planning")}
  width={720}
  onclose={cancel}
  {onkeydown}
>
  {#snippet header()}
    {#if offers?.route}
      <span class="route">
        {#each offers.route[0] as scope (scope)}<ScopeChip {scope} />{/each}
        <ArrowRight size={14} aria-label={t("preview-to")} />
        <ScopeChip scope={offers.route[1]} />
      </span>
    {/if}
  {/snippet}

  {#if !preview}
    <Loading />
  {:else}
    <div class="parts" data-preview>
      {#if proposal.error}
        <Notice tone="danger">
          {proposal.error.message}
          {#snippet actions()}
            <Button small onclick={() => proposal.plan()}>{t("app-retry")}</Button>
          {/snippet}
        </Notice>
      {:else if proposal.changedFile}
        <div role="alert">
          <Notice tone="warning">{t("preview-replanned", { path: proposal.changedFile })}</Notice>
        </div>
      {/if}
      <Notes {preview} />
      {#each choices as choice, index (index)}
        {#if choice.checked !== null}
          <Checkbox
            checked={choice.checked}
            label={say(choice.label)}
            onchange={() => proposal.plan(choice.intent)}
          />
        {/if}
      {/each}
      {#if wording}
        <TextArea
          label={say(wording.label)}
          bind:value={() => proposal.wording ?? wording.text, (text) => proposal.reword(text)}
        />
      {/if}
      {#if preview.needs_approval.length > 0}
        <Notice tone="warning">
          {#each preview.needs_approval as path (path)}<p>
              {t("preview-outside", { path })}
            </p>{/each}
          <Checkbox bind:checked={proposal.approved} label={t("preview-approve")} />
        </Notice>
      {/if}
      {#if preview.patch !== null}
        <Patch patch={preview.patch} />
      {:else if preview.files.length === 0}
        <Notice>{t("preview-nothing")}</Notice>
      {:else}
        <Diffs diffs={preview.files} />
      {/if}
    </div>
  {/if}

  {#snippet footer()}
    <span class="hint muted">
      {#if proposal.canApply}{t(
          preview?.action.kind === "undo" ? "preview-can-redo" : "preview-can-undo",
        )}{/if}
    </span>
    {#each choices as choice, index (index)}
      {#if choice.checked === null}
        <Button
          onclick={(event) => {
            event.currentTarget.closest<HTMLElement>("[role=dialog]")?.focus();
            void proposal.plan(choice.intent);
          }}
        >
          {say(choice.label)}
        </Button>
      {/if}
    {/each}
    {#if preview?.patch}
      <Button onclick={cancel}>{t("app-close")}</Button>
    {:else}
      <Button onclick={cancel}>{t("app-cancel")}</Button>
      <Button
        variant="primary"
        data-apply
        data-autofocus={proposal.canApply || undefined}
        disabled={!proposal.canApply}
        onclick={() => proposal.apply()}
      >
        {offers?.verb ? say(offers.verb) : t("preview-apply")}
        <span class="key" aria-hidden="true"></span>
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .route {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
  }
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .hint {
    margin-right: auto;
  }
  .key::after {
    content: "↵";
  }
</style>
