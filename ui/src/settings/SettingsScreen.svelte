<!-- The settings that decide loading, and profiles. -->
<script lang="ts">
  import type { SettingsView } from "../bindings/SettingsView";
  import AppearanceFields from "../frame/AppearanceFields.svelte";
  import Await from "../kit/Await.svelte";
  import Notice from "../kit/Notice.svelte";
  import Page from "../kit/Page.svelte";
  import { call } from "../lib/call";
  import { say, t, word } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import ExcludesSection from "./ExcludesSection.svelte";
  import MemorySection from "./MemorySection.svelte";
  import ModeSection from "./ModeSection.svelte";
  import ProfilesSection from "./ProfilesSection.svelte";
  import Section from "./Section.svelte";
  import Source from "./Source.svelte";
  import ValueDialog, { type Question } from "./ValueDialog.svelte";
  import VariablesSection from "./VariablesSection.svelte";

  let question: Question | null = $state.raw(null);

  const settings = resource(() => call<SettingsView>("evidence_settings"));
  const subtitle = $derived(
    t(session.start ? "settings-subtitle" : "settings-subtitle-no-project", {
      folder: homePath(session.start ?? ""),
      release: session.release.version,
    }),
  );

  function onask(asked: Question): void {
    question = asked;
  }
</script>

<Page title={t("settings-title")} {subtitle}>
  <Await resource={settings}>
    {#snippet children(view)}
      <div class="sections" data-settings>
        {#each view.layers as layer (layer)}
          {#if layer.problem}<Notice tone="warning">{say(layer.problem)}</Notice>{/if}
        {/each}
        <ModeSection {view} />
        <ExcludesSection {view} {onask} />
        <MemorySection {view} {onask} />
        <VariablesSection {view} {onask} />
        <ProfilesSection />
        <Section name="layers" title={t("settings-layers")} text={t("settings-layers-text")}>
          <div>
            {#each view.layers as layer (layer)}
              <Source origin={layer.origin}>
                <span class={["state small", layer.state.kind]}>
                  {word("layer-state", layer.state)}
                </span>
              </Source>
            {/each}
          </div>
        </Section>
        <Section name="appearance" title={t("app-appearance")}>
          <div><AppearanceFields /></div>
        </Section>
      </div>
    {/snippet}
  </Await>
</Page>

{#if question}<ValueDialog {question} onclose={() => (question = null)} />{/if}

<style>
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    max-width: 1080px;
    padding: 20px;
    container-type: inline-size;
  }
  .state {
    margin-left: auto;
    color: var(--warning);
  }
  .in-force {
    color: var(--success);
  }
  .missing {
    color: var(--text-muted);
  }
</style>
