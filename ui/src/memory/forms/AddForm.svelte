<script lang="ts">
  import type { MemoryIntent } from "../../bindings/MemoryIntent";
  import type { MemoryType } from "../../bindings/MemoryType";
  import TextArea from "../../kit/TextArea.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { t } from "../../lib/i18n.svelte";
  import type { Model } from "../model.svelte";
  import FormDialog from "./FormDialog.svelte";
  import TypeChoice from "./TypeChoice.svelte";

  let { model, onclose }: { model: Model; onclose: () => void } = $props();

  const memory = $state({
    fact: "",
    why: "",
    how: "",
    name: "",
    memory_type: "feedback" as MemoryType | null,
  });
  const intent: MemoryIntent | null = $derived(
    memory.fact.trim() ? { kind: "add", folder: model.folder, memory: { ...memory } } : null,
  );
</script>

<FormDialog
  title={t("memory-plan-add")}
  width={600}
  {intent}
  dirty={Boolean(memory.fact || memory.why || memory.how)}
  around={(change) => model.showingNew(change)}
  {onclose}
>
  <TypeChoice bind:value={memory.memory_type} />
  <TextArea
    bind:value={memory.fact}
    label={t("memory-form-fact")}
    hint={t("memory-form-fact-hint")}
    rows={2}
    name="fact"
  />
  <TextField
    bind:value={memory.why}
    label={t("memory-form-why")}
    hint={t("memory-form-why-hint")}
    name="why"
  />
  <TextField bind:value={memory.how} label={t("memory-form-how")} name="how" />
  <TextField
    bind:value={memory.name}
    label={t("memory-form-name")}
    placeholder={t("memory-form-name-auto")}
    name="name"
  />
</FormDialog>
