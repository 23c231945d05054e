<script lang="ts">
  import type { Mode } from "../bindings/Mode";
  import type { Provider } from "../bindings/Provider";
  import type { Supposition } from "../bindings/Supposition";
  import PathField from "../kit/PathField.svelte";
  import TextField from "../kit/TextField.svelte";
  import type { Option } from "../kit/types";
  import { t, word } from "../lib/i18n.svelte";
  import { below } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { onKeys } from "../lib/shortcuts";
  import { MODES } from "../settings/modes";
  import Switch from "./Switch.svelte";
  import { switches } from "./switches.svelte";

  let { supposition }: { supposition: Supposition } = $props();

  const PROVIDERS: Provider[] = ["anthropic", "bedrock", "vertex", "foundry"];
  const OTHER = "other";

  let isTypingRelease = $state(false);
  let typedRelease = $state("");

  const { real } = $derived(supposition);
  const now = $derived(switches.current);
  const root = $derived(session.root ?? "");
  const realFolder = $derived(below(root, session.start ?? "") ?? "");
  let folder = $derived(now.start === null ? "" : below(root, now.start) || ".");

  const releases = $derived(
    [...supposition.releases, real.release, now.release]
      .filter(
        (release, index, all): release is string => !!release && all.indexOf(release) === index,
      )
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .map((release) => ({ value: release, label: release })),
  );
  const modes: Option<Mode | null>[] = $derived([
    ...(real.mode ? [] : [{ value: null, label: t("what-if-no-mode") }]),
    ...MODES.map((mode) => ({ value: mode, label: word("app-mode", mode) })),
  ]);

  function either(yes: string, no: string): Option<boolean>[] {
    return [
      { value: true, label: yes },
      { value: false, label: no },
    ];
  }

  function chooseRelease(release: string | null): void {
    isTypingRelease = release === OTHER;
    if (!isTypingRelease) switches.change({ release });
  }

  function takeTypedRelease(): void {
    if (!isTypingRelease) return;
    isTypingRelease = false;
    if (typedRelease.trim()) switches.change({ release: typedRelease.trim() });
  }

  function takeFolder(): void {
    const typed = folder.trim().replace(/\/+$/, "");
    const start = typed === "" ? null : typed === "." ? root : `${root}/${typed}`;
    if (start !== now.start) switches.change({ start: start === session.start ? null : start });
  }
</script>

<div class="board">
  <Switch
    label={t("what-if-release")}
    options={[...releases, { value: OTHER, label: t("what-if-release-other") }]}
    real={real.release}
    value={isTypingRelease ? OTHER : now.release}
    onchange={chooseRelease}
  />
  {#if isTypingRelease}
    <TextField
      bind:value={typedRelease}
      label={t("what-if-release-typed")}
      placeholder={real.release}
      onkeydown={onKeys({ Enter: takeTypedRelease })}
      onblur={takeTypedRelease}
      {@attach (field) => field.focus()}
    />
  {/if}
  <Switch
    label={t("what-if-provider")}
    options={PROVIDERS.map((provider) => ({ value: provider, label: word("provider", provider) }))}
    real={real.provider}
    value={now.provider}
    onchange={(provider) => switches.change({ provider })}
  />
  <Switch
    label={t("what-if-telemetry")}
    options={either(t("settings-on"), t("settings-off"))}
    real={real.telemetry}
    value={now.telemetry}
    onchange={(telemetry) => switches.change({ telemetry })}
  />
  <Switch
    label={t("what-if-first-run")}
    options={either(t("what-if-yes"), t("what-if-no"))}
    real={real.first_run}
    value={now.first_run}
    onchange={(first_run) => switches.change({ first_run })}
  />
  <div class="wide">
    <Switch
      label={t("what-if-mode")}
      options={modes}
      real={real.mode}
      value={now.mode}
      onchange={(mode) => switches.change({ mode })}
    />
  </div>
  <Switch
    label={t("what-if-imports")}
    options={either(t("what-if-approved"), t("what-if-unapproved"))}
    real={real.imports_approved}
    value={now.imports_approved}
    onchange={(imports_approved) => switches.change({ imports_approved })}
  />
  <div onfocusout={takeFolder}>
    <PathField
      bind:value={folder}
      label={t("what-if-start")}
      placeholder={realFolder || t("app-start-root")}
      base={root}
      foldersOnly
      onenter={takeFolder}
    />
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 10px 12px;
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
