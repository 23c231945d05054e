<!-- What one conversation really got, and how now differs. -->
<script lang="ts">
  import type { Comparison } from "../bindings/Comparison";
  import type { Conversation } from "../bindings/Conversation";
  import type { LoadedFile } from "../bindings/LoadedFile";
  import Await from "../kit/Await.svelte";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Notice from "../kit/Notice.svelte";
  import ScopeChip from "../kit/ScopeChip.svelte";
  import Select from "../kit/Select.svelte";
  import { call } from "../lib/call";
  import { formatTime, formatTokens } from "../lib/format";
  import { t, word } from "../lib/i18n.svelte";
  import { fileName, homePath, shortPath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import Diff from "../preview/Diff.svelte";
  import Surprises from "./Surprises.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const FIRST_CONVERSATIONS = 100;

  /** Null follows the latest. */
  let id: string | null = $state(null);
  let listsAll = $state(false);

  const conversations = resource(() => call<Conversation[]>("evidence_conversations"));
  const compared = resource(() => call<Comparison | null>("evidence_compare", { id }));
  const shownId = $derived(id ?? compared.value?.conversation.id ?? "");
  const all = $derived(conversations.value ?? []);
  const options = $derived(
    all
      .filter((found, index) => listsAll || index < FIRST_CONVERSATIONS || found.id === shownId)
      .map((found) => ({ value: found.id, label: describe(found) })),
  );

  function describe({ last_active, release, start, has_record }: Conversation): string {
    const note = !has_record && t("evidence-pick-no-record");
    return [formatTime(last_active), release, homePath(start), note].filter(Boolean).join(" · ");
  }
</script>

{#snippet loaded(title: string, files: LoadedFile[])}
  <section>
    <h3>{title}</h3>
    <ul>
      {#each files as file (file)}
        <li>
          <ScopeChip scope={file.scope} />
          <code title={file.path}>{(file.scope === "auto" ? fileName : shortPath)(file.path)}</code>
          <span class="small muted number">{formatTokens(file.tokens)}</span>
        </li>
      {:else}
        <li class="muted">{t("evidence-nothing")}</li>
      {/each}
    </ul>
  </section>
{/snippet}

<Dialog title={t("evidence-dialog")} width={720} {onclose}>
  <div class="stack" data-conversation>
    <div class="pick">
      <Select
        value={shownId}
        {options}
        label={t("evidence-pick")}
        onchange={(chosen) => (id = chosen)}
      />
      {#if options.length < all.length}
        <Button onclick={() => (listsAll = true)}>
          {t("evidence-pick-more", { count: all.length })}
        </Button>
      {/if}
    </div>
    <Await resource={compared}>
      {#snippet children(found)}
        {#if found === null}
          <Notice>{t("evidence-none")}</Notice>
        {:else}
          {#if found.passed_over > 0}
            <p class="small muted">{t("evidence-passed-over", { count: found.passed_over })}</p>
          {/if}
          {#if found.surprises.length > 0}<Surprises comparison={found} />{/if}
          {#if found.changes.length > 0}
            <Notice tone="accent" title={t("evidence-changed", { count: found.changes.length })}>
              {t("evidence-advice")}
            </Notice>
            {#each found.changes as change (change)}
              <div class="change">
                <p>
                  <strong>{word("drift", change.kind)}</strong>
                  {#if change.reason}
                    <span class="small muted">{word("reason", change.reason)}</span>
                  {/if}
                </p>
                <Diff diff={change.diff} />
              </div>
            {/each}
          {:else if found.surprises.length === 0}
            <Notice tone={found.evidence === "recorded" ? "success" : "neutral"}>
              {word("evidence", found.evidence)}
            </Notice>
          {/if}
          {#if found.evidence !== "no-record"}
            {@render loaded(t("evidence-launch"), found.launch)}
          {/if}
          {#if found.on_demand.length > 0}
            {@render loaded(t("evidence-on-demand"), found.on_demand)}
          {/if}
        {/if}
      {/snippet}
    </Await>
  </div>
</Dialog>

<style>
  .stack,
  .change,
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .stack {
    gap: 14px;
  }
  .pick {
    display: flex;
    align-items: flex-end;
    gap: 8px;
  }
  .pick > :global(:first-child) {
    flex: 1;
  }
  ul {
    padding: 0;
  }
  li,
  .change p {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }
  li code {
    flex: 1;
  }
  strong,
  .number {
    flex: none;
  }
  strong {
    font-weight: 600;
  }
</style>
