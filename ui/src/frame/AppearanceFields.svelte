<script lang="ts">
  import type { MenuAction } from "../kit/menu.svelte";
  import Select from "../kit/Select.svelte";
  import { t } from "../lib/i18n.svelte";
  import { languageChoices, themeChoices } from "./appearance";
</script>

{#snippet field(label: string, choices: MenuAction[])}
  <Select
    {label}
    value={choices.findIndex((choice) => choice.checked)}
    options={choices.map((choice, value) => ({ value, label: choice.label }))}
    onchange={(index) => choices[index].run()}
  />
{/snippet}

<div>
  {@render field(t("app-theme"), themeChoices())}
  {@render field(t("app-language"), languageChoices())}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 220px));
    gap: 12px;
  }
</style>
