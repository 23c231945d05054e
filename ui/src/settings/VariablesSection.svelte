<script lang="ts">
  import type { Setting } from "../bindings/Setting";
  import type { SettingsView } from "../bindings/SettingsView";
  import Button from "../kit/Button.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import Foot from "./Foot.svelte";
  import Section from "./Section.svelte";
  import SettingRow from "./SettingRow.svelte";
  import type { Question } from "./ValueDialog.svelte";

  let { view, onask }: { view: SettingsView; onask: (question: Question) => void } = $props();

  let showsUnset = $state(false);

  const set = $derived(view.variables.filter(({ claims }) => claims.length > 0));
  const unset = $derived(view.variables.filter(({ claims }) => claims.length === 0));

  function ask({ key: name, value, origin }: Setting): void {
    onask({
      title: t("settings-change-key", { key: name }),
      label: t("settings-value"),
      hint: word("variable", name),
      value: value ?? "",
      scope: origin.layer === "local" || origin.layer === "project" ? view.personal_scope : "user",
      intent: (typed, scope) => ({ kind: "variable", name, value: typed, scope }),
    });
  }
</script>

<Section name="variables" title={t("settings-variables")} text={t("settings-variables-text")}>
  {#each showsUnset ? [...set, ...unset] : set as setting (setting.key)}
    <SettingRow
      {setting}
      shown={setting.value}
      about={word("variable", setting.key)}
      onchange={() => ask(setting)}
      removal={({ scope }) => ({ kind: "variable", name: setting.key, value: null, scope })}
    />
  {/each}
  <Foot text={set.length === 0 ? t("settings-no-variables") : ""}>
    <Button small aria-expanded={showsUnset} onclick={() => (showsUnset = !showsUnset)}>
      {showsUnset ? t("settings-hide-unset") : t("settings-show-unset", { count: unset.length })}
    </Button>
  </Foot>
</Section>
