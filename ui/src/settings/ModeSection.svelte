<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import type { SettingsView } from "../bindings/SettingsView";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import Claims from "./Claims.svelte";
  import { configure } from "./configure";
  import FileList from "./FileList.svelte";
  import { MODES } from "./modes";
  import Section from "./Section.svelte";

  let { view }: { view: SettingsView } = $props();

  const isLocked = $derived(view.mode.origin.layer === "managed");
  const canEnable = $derived(
    view.mode_off?.kind === "plugin-off" && view.plugin.origin.layer !== "managed",
  );
</script>

{#snippet group(label: string, paths: string[])}
  <FileList label={paths.length > 0 ? label : `${label}: ${t("settings-none")}`} {paths} />
{/snippet}

{#snippet enable()}
  <Button small onclick={() => configure({ kind: "enable-agents" })}>
    {t("settings-plugin-enable")}
  </Button>
{/snippet}

<Section
  name="mode"
  title={t("settings-mode")}
  text={t("settings-mode-text", { id: view.plugin_id })}
>
  {#if view.mode_off}
    <div>
      <Notice
        tone="warning"
        title={t("settings-mode-off")}
        actions={canEnable ? enable : undefined}
      >
        {word("reason", view.mode_off)}
      </Notice>
    </div>
  {/if}
  <div class="modes" role="group" aria-label={t("settings-mode")}>
    {#each MODES as mode (mode)}
      {const isChosen = $derived(view.mode.value === mode)}
      <button
        aria-pressed={isChosen}
        disabled={isLocked}
        data-mode={mode}
        onclick={() => isChosen || configure({ kind: "mode", mode })}
      >
        <span class="mark"></span>
        <span>
          <strong>{word("app-mode", mode)}</strong>
          <code class="about muted">{mode}</code>
          <span class="about small muted">{word("settings-mode", mode)}</span>
        </span>
      </button>
    {/each}
  </div>
  {#if isLocked && !view.managed_only}
    <div><Notice icon={Lock}>{t("settings-mode-locked")}</Notice></div>
  {/if}
  {#if view.managed_only}
    {const { origin, blocked, at_launch, on_demand } = $derived(view.managed_only)}
    <div data-managed-only>
      <Notice icon={Lock} title={t("settings-managed-only", { ...origin })}>
        {@render group(t("settings-blocked"), blocked)}
        {@render group(t("settings-still-launch"), at_launch)}
        {@render group(t("settings-still-on-demand"), on_demand)}
      </Notice>
    </div>
  {/if}
  {#if view.mode.claims.length > 0}
    <div>
      <Claims
        claims={view.mode.claims}
        removal={({ scope }) => (scope === "user" ? { kind: "mode", mode: null } : undefined)}
      />
    </div>
  {/if}
  {#if view.plugin.claims.length > 0}
    <div>
      <p>{t("settings-plugin")} <code class="muted">{view.plugin.key}</code></p>
      <Claims claims={view.plugin.claims} />
    </div>
  {/if}
</Section>

<style>
  .modes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  button {
    display: flex;
    gap: 8px;
    padding: 9px 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
  }
  button:enabled:hover {
    background: var(--bg-hover);
  }
  button[aria-pressed="true"],
  button[aria-pressed="true"]:enabled:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .mark {
    flex: none;
    width: 14px;
    height: 14px;
    margin-top: 2px;
    border: 1px solid var(--text-muted);
    border-radius: 50%;
  }
  [aria-pressed="true"] .mark {
    border: 4px solid var(--accent);
  }
  button:disabled[aria-pressed="false"] {
    color: var(--text-muted);
  }
  strong {
    display: block;
    font-weight: 600;
  }
  strong::first-letter {
    text-transform: uppercase;
  }
  .about {
    display: block;
  }
</style>
