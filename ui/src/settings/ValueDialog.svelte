<!-- Asks for a setting's value and the file to keep it in, and previews the change. -->
<script lang="ts" module>
  import type { ConfigureIntent } from "../bindings/ConfigureIntent";
  import type { Scope } from "../bindings/Scope";
  import type { Option } from "../kit/types";

  export interface Question {
    title: string;
    label: string;
    hint?: string;
    value: string;
    /** Without these the value is typed. */
    options?: Option<string>[];
    scope: Scope;
    intent: (value: string, scope: Scope) => ConfigureIntent;
  }
</script>

<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Notice from "../kit/Notice.svelte";
  import Select from "../kit/Select.svelte";
  import TextField from "../kit/TextField.svelte";
  import { errorText } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { onKeys } from "../lib/shortcuts";
  import { configure } from "./configure";
  import ScopeSelect from "./ScopeSelect.svelte";

  let { question, onclose }: { question: Question; onclose: () => void } = $props();

  let value = $derived(question.value);
  let scope = $derived(question.scope);
  let error = $state("");

  async function preview(): Promise<void> {
    error = "";
    const onerror = (cause: Error): void => void (error = errorText(cause));
    if (await configure(question.intent(value, scope), { onerror })) onclose();
  }
</script>

<Dialog title={question.title} {onclose}>
  <div class="form">
    {#if question.options}
      <Select bind:value options={question.options} label={question.label} hint={question.hint} />
    {:else}
      <TextField
        bind:value
        mono
        label={question.label}
        hint={question.hint}
        onkeydown={onKeys({ Enter: () => void preview() })}
      />
    {/if}
    <ScopeSelect bind:value={scope} />
    {#if error}<Notice tone="danger">{error}</Notice>{/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{t("app-cancel")}</Button>
    <Button variant="primary" onclick={preview}>{t("settings-preview")}</Button>
  {/snippet}
</Dialog>

<style>
  .form {
    display: grid;
    gap: 12px;
  }
</style>
