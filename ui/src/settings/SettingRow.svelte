<!-- One setting: the value in force, and each layer's say. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { Setting } from "../bindings/Setting";
  import Button from "../kit/Button.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import Claims from "./Claims.svelte";

  interface Props {
    setting: Setting;
    /** The value as people read it. */
    shown: string | null;
    isPath?: boolean;
    about?: string;
    onchange: () => void;
    removal: ComponentProps<typeof Claims>["removal"];
  }

  let { setting, shown, isPath = false, about, onchange, removal }: Props = $props();
</script>

<div data-setting={setting.key}>
  <div class="line">
    <div class="words">
      <code class="key">{setting.key}</code>
      {#if shown === null}
        <span class="small muted">{t("settings-unset")}</span>
      {:else}
        {#if isPath}<code>{shown}</code>{:else}<strong>{shown}</strong>{/if}
        {#if setting.origin.layer === "default"}
          <span class="small muted">{word("layer", "default")}</span>
        {/if}
      {/if}
      {#if about}<p class="small muted">{about}</p>{/if}
    </div>
    <Button small title={t("settings-change-key", { key: setting.key })} onclick={onchange}>
      {t("settings-change")}
    </Button>
  </div>
  <Claims claims={setting.claims} {removal} />
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .line:not(:last-child) {
    margin-bottom: 4px;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    min-width: 0;
  }
  .key,
  strong {
    font-weight: 600;
  }
  p {
    flex-basis: 100%;
  }
</style>
