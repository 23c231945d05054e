<!-- One finding: what happens, where, the evidence, and what can be done. -->
<script lang="ts">
  import type { Finding } from "../bindings/Finding";
  import Button from "../kit/Button.svelte";
  import Menu from "../kit/Menu.svelte";
  import type { MenuItem } from "../kit/menu.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import { below } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { applyFix, ignoreForTeam, setDismissed } from "./actions.svelte";
  import Place from "./Place.svelte";
  import Quote from "./Quote.svelte";
  import { LOOKS } from "./severity";
  import SeverityIcon from "./SeverityIcon.svelte";

  interface Props {
    finding: Finding;
    dismissed?: boolean;
    /** Without the quoted line, for where the file's text is in view. */
    brief?: boolean;
    /** Called before a preview or the editor opens. */
    onleave?: () => void;
  }

  let { finding, dismissed = false, brief = false, onleave }: Props = $props();

  const EVIDENCE_SHOWN = 6;

  const { project, evidence, fixes } = $derived(finding);
  const more: MenuItem[] = $derived.by(() => {
    const root = project === session.start ? session.root : project;
    const items = fixes.slice(1).map((fix) => ({
      label: `${say(fix.label)}…`,
      run: () => leaveTo(() => applyFix(fix, project)),
    }));
    if (!project || below(root ?? "", finding.path) === null) return items;
    const run = (): void => leaveTo(() => ignoreForTeam(finding, project));
    return [...items, { label: t("checks-ignore"), run }];
  });

  function leaveTo(action: () => unknown): void {
    action();
    onleave?.();
  }
</script>

<div class="finding" data-finding={finding.check} data-tone={LOOKS[finding.severity].tone}>
  <div class="body">
    <span class="icon"><SeverityIcon severity={finding.severity} /></span>
    <div class="words">
      <p class="message">{say(finding.message)}</p>
      <p class="small muted">
        <Place spot={finding} onshow={onleave} /> · <span class="mono">{finding.check}</span>
      </p>
      {#if finding.quote && !brief}<Quote quote={finding.quote} excerpt={finding.excerpt} />{/if}
      {#each evidence.slice(0, EVIDENCE_SHOWN) as { message, spot }, at (at)}
        <p class="small muted">
          {say(message)}{#if spot}&nbsp;· <Place {spot} onshow={onleave} />{/if}
        </p>
        {#if spot?.quote && evidence.length === 1}<Quote quote={spot.quote} />{/if}
      {/each}
      {#if evidence.length > EVIDENCE_SHOWN}
        <p class="small muted">{t("checks-more", { count: evidence.length - EVIDENCE_SHOWN })}</p>
      {/if}
    </div>
  </div>
  <div class="actions">
    {#if dismissed}
      <Button small onclick={() => setDismissed([finding], false)}>{t("checks-restore")}</Button>
    {:else}
      {#if fixes.length > 0}
        <Button small data-fix onclick={() => leaveTo(() => applyFix(fixes[0], project))}>
          {say(fixes[0].label)}…
        </Button>
      {/if}
      {#if finding.severity === "hint"}
        <Button small variant="ghost" onclick={() => setDismissed([finding], true)}>
          {t("checks-dismiss")}
        </Button>
      {/if}
      <span class="more">
        {#if more.length > 0}<Menu small label={t("app-more")} items={more} />{/if}
      </span>
    {/if}
  </div>
</div>

<style>
  .finding {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 4px 16px;
  }
  .body {
    display: flex;
    flex: 1 1 340px;
    gap: 10px;
    min-width: 0;
  }
  .icon {
    display: flex;
    padding-top: 2px;
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .message {
    font-weight: 500;
  }
  .more {
    display: flex;
    min-width: 24px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    max-width: calc(100% - 25px);
    margin-left: 25px;
  }
</style>
