<!-- The what-if switches, in the right pane of Loads. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import X from "@lucide/svelte/icons/x";
  import { onDestroy } from "svelte";
  import type { PlanShift } from "../bindings/PlanShift";
  import Await from "../kit/Await.svelte";
  import Badge from "../kit/Badge.svelte";
  import Button from "../kit/Button.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Notice from "../kit/Notice.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { shortPath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import SwitchBoard from "./SwitchBoard.svelte";
  import { supposition, switches } from "./switches.svelte";
  import TeamDialog from "./TeamDialog.svelte";
  import { VERDICT_TONES } from "./tones";

  const MOST_SHIFTS = 50;

  let showsTeam = $state(false);

  const supposed = supposition.use();

  /** Neighbours with the same reason have it said once, after the last. */
  function why(shift: PlanShift | undefined): string {
    return shift?.reason ? word("reason", shift.reason) : "";
  }

  onDestroy(() => (switches.error = ""));
</script>

<section aria-label={t("what-if-title")} data-what-if>
  <div class="top">
    <h2>{t("what-if-title")}</h2>
    <Button small disabled={!session.hypothesis} onclick={() => switches.reset()}>
      {t("what-if-reset")}
    </Button>
    <IconButton icon={X} label={t("app-close")} onclick={() => (navigation.whatIfOpen = false)} />
  </div>
  <p class="intro small muted">{t("what-if-text")}</p>
  <Await resource={supposed}>
    {#snippet children(found)}
      {const { shifts, tokens_before: before, tokens_after: after } = $derived(found.difference)}
      <SwitchBoard supposition={found} />
      {#if switches.error}<Notice tone="danger">{switches.error}</Notice>{/if}
      <div class="part" aria-live="polite" data-what-if-difference>
        <h3>{t("what-if-difference")}</h3>
        {#if found.mode_off}
          <Notice>{t("what-if-mode-dormant", { reason: word("reason", found.mode_off) })}</Notice>
        {/if}
        {#each shifts.slice(0, MOST_SHIFTS) as shift, index (shift.real_path)}
          <div class="shift">
            <p>
              <Badge tone={VERDICT_TONES[shift.after]}>{word("what-if-would", shift.after)}</Badge>
              <code>{shortPath(shift.path)}</code>
            </p>
            {#if shift.reason && (index === MOST_SHIFTS - 1 || why(shift) !== why(shifts[index + 1]))}
              <p class="small muted">{why(shift)}</p>
            {/if}
          </div>
        {:else}
          <p class="muted">{session.hypothesis ? t("what-if-same") : t("what-if-untouched")}</p>
        {/each}
        {#if shifts.length > MOST_SHIFTS}
          <p class="small muted">
            {t("settings-more-files", { count: shifts.length - MOST_SHIFTS })}
          </p>
        {/if}
        {#if before !== after}<p class="small">{t("what-if-tokens", { before, after })}</p>{/if}
      </div>
    {/snippet}
  </Await>
  <div class="part">
    <h3>{t("team-title")}</h3>
    <p class="small muted">{t("team-teaser")}</p>
    <div><Button icon={Users} onclick={() => (showsTeam = true)}>{t("team-open")}</Button></div>
  </div>
</section>

{#if showsTeam}<TeamDialog onclose={() => (showsTeam = false)} />{/if}

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    min-height: 0;
    padding: 12px 16px 16px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  h2 {
    flex: 1;
    font-size: 15px;
  }
  .intro {
    margin-top: -12px;
  }
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding-top: 14px;
    border-top: 1px solid var(--border);
  }
  .shift {
    display: grid;
    gap: 2px;
  }
  .shift code {
    margin-left: 4px;
  }
</style>
