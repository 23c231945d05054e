<!-- What every conversation starts with, and anything that makes the answer less sure. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import type { Report } from "../bindings/Report";
  import type { Scope } from "../bindings/Scope";
  import { parts } from "../frame/parts";
  import Button from "../kit/Button.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Notice from "../kit/Notice.svelte";
  import { scopeTone } from "../kit/types";
  import { call } from "../lib/call";
  import { formatNumber, formatTokens } from "../lib/format";
  import { say, t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";

  let { report, onjump }: { report: Report; onjump: () => void } = $props();

  const SCOPES: Scope[] = ["managed", "user", "project", "local", "auto"];

  const shares = $derived(
    SCOPES.map((scope) => ({
      scope,
      tokens: report.launch.reduce(
        (sum, entry) => sum + (entry.scope === scope ? entry.tokens : 0),
        0,
      ),
    })).filter(({ tokens }) => tokens > 0),
  );
  const total = $derived(shares.reduce((sum, { tokens }) => sum + tokens, 0));
  const leftOut = $derived(report.not_loaded.filter((entry) => !entry.git_ignored).length);
  const release = $derived(session.release);

  function stopSupposing(): void {
    navigation.whatIfOpen = false;
    void call("loads_stop_supposing");
  }
</script>

<div class="summary" data-summary>
  {#if session.hypothesis}
    <Notice tone="accent" icon={FlaskConical}>
      {t("loads-hypothetical")}
      {#snippet actions()}
        <Button small onclick={stopSupposing}>{t("loads-show-real")}</Button>
      {/snippet}
    </Notice>
  {/if}
  {#if session.snapshot.project?.exists === false}<Notice tone="warning">
      {t("app-gone", { path: session.start })}
    </Notice>{/if}
  <p class="total">
    <strong>{t("loads-tokens", { tokens: formatTokens(total), count: total })}</strong>
    <span class="muted">{t("loads-from-files", { count: report.launch.length })}</span>
  </p>
  <div class="bar" aria-hidden="true">
    {#each shares as { scope, tokens } (scope)}
      <span data-tone={scopeTone(scope)} style:flex-grow={tokens}></span>
    {:else}
      <span class="empty"></span>
    {/each}
  </div>
  <div class="legend">
    <ul class="small" aria-label={t("loads-by-scope")}>
      {#each shares as { scope, tokens } (scope)}
        <li data-tone={scopeTone(scope)}>
          {word("scope", scope)}
          <span class="muted number">{formatNumber(tokens)}</span>
        </li>
      {/each}
    </ul>
    {#if leftOut > 0}<Button small variant="ghost" icon={ArrowDown} onclick={onjump}>
        {t("loads-jump", { count: leftOut })}
      </Button>{/if}
  </div>
  {#if release.coverage !== "measured"}
    <div class="small"><Notice>{t(`app-release-${release.coverage}`, { ...release })}</Notice></div>
  {/if}
  {#each report.problems as problem, index (index)}
    <Notice tone="warning">{say(problem.message)}</Notice>
  {/each}
  {#if session.snapshot.polling}<Notice>{t("loads-polling")}</Notice>{/if}
  {#if !session.hypothesis}<Lazy load={parts.latestConversation} />{/if}
</div>

<style>
  .summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 9px;
    padding: 18px 8px 0;
  }
  .total {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 9px;
  }
  strong {
    font-size: 22px;
    font-weight: 650;
  }
  .bar {
    display: flex;
    gap: 2px;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
  }
  .bar span {
    min-width: 4px;
    background: var(--tone);
  }
  .bar .empty {
    flex: 1;
    background: var(--bg-pressed);
  }
  .legend {
    display: flex;
    align-items: center;
    justify-content: space-between;

    margin: -3px -8px 0 0;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;

    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  li::before {
    content: "";
    width: 8px;
    height: 8px;
    border-radius: 2px;
    background: var(--tone);
  }
</style>
