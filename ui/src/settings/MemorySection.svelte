<script lang="ts">
  import type { SettingsView } from "../bindings/SettingsView";
  import { t } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import Section from "./Section.svelte";
  import SettingRow from "./SettingRow.svelte";
  import type { Question } from "./ValueDialog.svelte";

  let { view, onask }: { view: SettingsView; onask: (question: Question) => void } = $props();

  const { memory_enabled: enabled, memory_directory: directory } = $derived(view);
  const isOn = $derived(enabled.value === "true");
  const folder = $derived(homePath(directory.value ?? ""));

  function askEnabled(): void {
    onask({
      title: t("settings-change-key", { key: enabled.key }),
      label: t("settings-memory"),
      value: String(!isOn),
      options: [
        { value: "true", label: t("settings-on") },
        { value: "false", label: t("settings-off") },
      ],
      scope: view.personal_scope,
      intent: (value, scope) => ({ kind: "memory-enabled", enabled: value === "true", scope }),
    });
  }

  function askDirectory(): void {
    onask({
      title: t("settings-change-key", { key: directory.key }),
      label: t("settings-folder"),
      hint: t("settings-folder-hint"),
      value: directory.origin.layer === "default" ? "" : folder,
      scope: view.personal_scope,
      intent: (typed, scope) => ({ kind: "memory-directory", folder: typed, scope }),
    });
  }
</script>

<Section name="memory" title={t("settings-memory")} text={t("settings-memory-text")}>
  <SettingRow
    setting={enabled}
    shown={isOn ? t("settings-on") : t("settings-off")}
    onchange={askEnabled}
    removal={({ under, scope }) =>
      under
        ? { kind: "variable", name: under, value: null, scope }
        : { kind: "memory-enabled", enabled: null, scope }}
  />
  <SettingRow
    setting={directory}
    shown={folder}
    isPath
    onchange={askDirectory}
    removal={({ scope }) => ({ kind: "memory-directory", folder: null, scope })}
  />
</Section>
