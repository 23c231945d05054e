<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { SettingsView } from "../bindings/SettingsView";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import { configure } from "./configure";
  import FileList from "./FileList.svelte";
  import Foot from "./Foot.svelte";
  import Say from "./Say.svelte";
  import Section from "./Section.svelte";
  import type { Question } from "./ValueDialog.svelte";

  let { view, onask }: { view: SettingsView; onask: (question: Question) => void } = $props();

  function add(): void {
    onask({
      title: t("settings-exclude-title"),
      label: t("settings-pattern"),
      hint: t("settings-pattern-hint"),
      value: "",
      scope: view.personal_scope,
      intent: (pattern, scope) => ({ kind: "exclude", pattern, scope }),
    });
  }
</script>

<Section name="excludes" title={t("settings-excludes")} text={t("settings-excludes-text")}>
  {#each view.excludes as exclude (exclude)}
    {const { pattern, origin, scope, standing, matches, caution } = $derived(exclude)}
    <div data-exclude={pattern}>
      <code class="pattern">{pattern}</code>
      <Say
        {origin}
        {standing}
        onremove={scope ? () => configure({ kind: "remove-exclude", pattern, scope }) : undefined}
      />
      <FileList label={t("settings-matches", { count: matches.length })} paths={matches} />
      {#if caution}<Notice tone="warning">{say(caution)}</Notice>{/if}
    </div>
  {/each}
  <Foot text={view.excludes.length === 0 ? t("settings-no-excludes") : ""}>
    <Button small icon={Plus} onclick={add}>{t("settings-exclude")}</Button>
  </Foot>
</Section>

<style>
  .pattern {
    font-weight: 600;
  }
</style>
