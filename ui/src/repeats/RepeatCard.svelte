<!-- One repeated rule, with a tick for each copy that is to go. -->
<script lang="ts">
  import ArrowUpRight from "@lucide/svelte/icons/arrow-up-right";
  import type { Repeat } from "../bindings/Repeat";
  import type { RepeatCopy } from "../bindings/RepeatCopy";
  import Button from "../kit/Button.svelte";
  import Checkbox from "../kit/Checkbox.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import ScopeChip from "../kit/ScopeChip.svelte";
  import { t } from "../lib/i18n.svelte";
  import { below, fileName } from "../lib/paths.svelte";
  import { reveal } from "../palette/reveal";
  import { propose } from "../preview/propose.svelte";
  import Inline from "../rules/Inline.svelte";

  const FIRST_SHOWN = 8;

  let { repeat, ticks }: { repeat: Repeat; ticks: Map<string, boolean> } = $props();

  let showsAll = $state(false);
  let wording: string | undefined = $state();

  const { copies, in_user: inUser } = $derived(repeat);
  const source = $derived(copies.find(({ text }) => text === wording) ?? copies[0]);
  const ticked = $derived(copies.filter(isTicked));

  function keyOf({ spot, text }: RepeatCopy): string {
    return `${spot.path}\n${text}`;
  }

  function isTicked(copy: RepeatCopy): boolean {
    return ticks.get(keyOf(copy)) ?? !copy.is_team;
  }

  function tickAll(): void {
    const on = ticked.length < copies.length;
    for (const copy of copies) ticks.set(keyOf(copy), on);
  }

  function hoist(): Promise<boolean> {
    const remove = ticked.map((copy) => copy.spot);
    return propose({ repeats: { kind: "hoist", source: inUser ? null : source.spot, remove } });
  }
</script>

<article data-repeat>
  <header>
    <div class="words">
      <h2><Inline text={source.text} /></h2>
      <p class="muted small">
        {t("repeats-spread", { count: repeat.repositories })}
        {#if inUser}· {t("repeats-in-user", { path: inUser })}{/if}
      </p>
    </div>
    <Button disabled={inUser !== null && ticked.length === 0} onclick={hoist}>
      {t(inUser ? "repeats-remove" : "repeats-hoist", { count: ticked.length })}
    </Button>
  </header>
  <div class="prompt">
    <span class="muted small">{t("repeats-prompt")}</span>
    <Button small variant="ghost" onclick={tickAll}>
      {t(ticked.length < copies.length ? "repeats-tick-all" : "repeats-tick-none")}
    </Button>
  </div>
  <ul>
    {#each showsAll ? copies : copies.slice(0, FIRST_SHOWN) as copy (`${copy.spot.line}:${copy.spot.path}`)}
      {const { path, line } = $derived(copy.spot)}
      {const place = $derived({
        project: fileName(copy.project),
        file: below(copy.project, path) || fileName(path),
      })}
      <li>
        <div class="copy">
          <Checkbox
            checked={isTicked(copy)}
            label={t("repeats-tick", place)}
            onchange={(on) => ticks.set(keyOf(copy), on)}
          >
            <strong>{place.project}</strong>
            <span class="mono muted">{place.file}{line ? `:${line}` : ""}</span>
          </Checkbox>
          {#if copy.is_team}<span class="team muted small">{t("repeats-team")}</span>{/if}
          <ScopeChip scope={copy.scope} />
          <IconButton
            small
            icon={ArrowUpRight}
            label={t("repeats-show", place)}
            onclick={() => reveal({ ...copy, path, line })}
          />
        </div>
        {#if copy.text !== source.text}
          <p class="variant muted small">
            <Inline text={copy.text} />
            {#if !inUser}<button onclick={() => (wording = copy.text)}>
                {t("repeats-use-wording")}
              </button>{/if}
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  {#if !showsAll && copies.length > FIRST_SHOWN}
    <footer>
      <Button small variant="ghost" onclick={() => (showsAll = true)}>
        {t("repeats-more", { count: copies.length - FIRST_SHOWN })}
      </Button>
    </footer>
  {/if}
</article>

<style>
  article {
    max-width: 860px;
    margin: 16px 20px 4px;
    border: 1px solid var(--border);
    border-radius: 9px;
    background: var(--bg-raised);
    box-shadow: var(--shadow-small);
    overflow-wrap: anywhere;
  }
  header {
    display: flex;
    align-items: flex-start;
    gap: 16px;
    padding: 12px 14px;
    border-bottom: 1px solid var(--border);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  h2 {
    font-size: 14px;
  }
  .prompt {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 8px 0 14px;
  }
  ul {
    padding: 0 8px 8px 14px;
    list-style: none;
  }
  .copy {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 28px;
  }
  .copy > :global(label) {
    flex: 1;
  }
  strong {
    margin-right: 4px;
    font-weight: 500;
  }
  .variant {
    padding: 0 0 4px 22px;
  }
  .variant button {
    margin-left: 4px;
    color: var(--accent);
  }
  footer {
    padding: 0 6px 6px;
  }
</style>
