<!-- Which settings file a change goes to. -->
<script lang="ts">
  import type { Scope } from "../bindings/Scope";
  import Select from "../kit/Select.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { session } from "../lib/session.svelte";

  let { value = $bindable() }: { value: Scope } = $props();

  const scopes: Scope[] = $derived(session.start ? ["local", "project", "user"] : ["user"]);
</script>

<Select
  bind:value
  label={t("settings-save-in")}
  options={scopes.map((scope) => ({ value: scope, label: word("settings-scope", scope) }))}
/>
