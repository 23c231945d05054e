<!-- A file's worst finding, on its row in Loads. -->
<script lang="ts">
  import type { Entry } from "../bindings/Entry";
  import Button from "../kit/Button.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import { session } from "../lib/session.svelte";
  import { applyFix, canShow, show } from "./actions.svelte";
  import { findings } from "./findings.svelte";
  import FindingMark from "./FindingMark.svelte";
  import { LOOKS } from "./severity";

  let { entry }: { entry: Entry } = $props();

  const isIdle = $derived(session.report?.not_loaded.includes(entry) ?? false);
  const found = $derived(isIdle ? findings.about(entry.path) : findings.inFile(entry.path));
  const worst = $derived(found.at(0));
  /** Where the file does not load, the row already says why; what it lacks is the way out. */
  const isAboutLoading = $derived(worst?.group === "loading" && worst.severity !== "hint");
  const isElsewhere = $derived(worst?.subject !== null);
</script>

<FindingMark findings={found} />
{#if worst && isAboutLoading}
  {#if !isIdle && !isElsewhere}
    <span class="small text" data-tone={LOOKS[worst.severity].tone}>{say(worst.message)}</span>
  {/if}
  {#if isIdle || !isElsewhere}
    <span class="action">
      {#if worst.fixes.length > 0 && worst.check !== "import-missing"}
        <Button small onclick={() => applyFix(worst.fixes[0])}>{say(worst.fixes[0].label)}</Button>
      {:else if canShow(worst) && !worst.whole_file}
        <Button small onclick={() => show(worst)}>{t("checks-show-line")}</Button>
      {/if}
    </span>
  {/if}
{/if}

<style>
  .text {
    margin-left: -10px;
    color: var(--tone);
  }
  .action {
    margin: -3px 0 -3px auto;
  }
</style>
