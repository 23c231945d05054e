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
  import FormDialog from "../kit/FormDialog.svelte";
  import Select from "../kit/Select.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { session } from "../lib/session.svelte";
  import { configure } from "./configure";

  let { question, onclose }: { question: Question; onclose: () => void } = $props();

  let value = $derived(question.value);
  let scope = $derived(question.scope);

  const scopes: Scope[] = $derived(session.start ? ["local", "project", "user"] : ["user"]);
</script>

<FormDialog
  title={question.title}
  onsubmit={(options) => configure(question.intent(value, scope), options)}
  {onclose}
>
  {#if question.options}
    <Select bind:value options={question.options} label={question.label} hint={question.hint} />
  {:else}
    <TextField bind:value mono label={question.label} hint={question.hint} />
  {/if}
  <Select
    bind:value={scope}
    label={t("settings-save-in")}
    options={scopes.map((value) => ({ value, label: word("settings-scope", value) }))}
  />
</FormDialog>
