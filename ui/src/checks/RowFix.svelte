<!-- The way out for a file that does not load as meant, on its row in Loads. -->
<script lang="ts">
  import type { Entry } from "../bindings/Entry";
  import Button from "../kit/Button.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import { applyFix, canShow, show } from "./actions.svelte";
  import { rowFindings } from "./row-findings";

  let { entry }: { entry: Entry } = $props();

  const finding = $derived(rowFindings(entry).loading);
  /** Away from its line, "Delete the line" would be a leap in the dark. */
  const fix = $derived(finding?.fixes.find(({ intent }) => !("rules" in intent)));
</script>

{#if fix}
  <Button small onclick={() => applyFix(fix)}>{say(fix.label)}…</Button>
{:else if finding && canShow(finding) && !finding.whole_file}
  <Button small onclick={() => show(finding)}>{t("checks-show-line")}</Button>
{/if}
