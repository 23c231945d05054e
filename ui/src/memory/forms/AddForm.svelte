<script lang="ts">
  import type { MemoryType } from "../../bindings/MemoryType";
  import FormDialog, { type Submit } from "../../kit/FormDialog.svelte";
  import TextArea from "../../kit/TextArea.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { change } from "../actions";
  import type { Model } from "../model.svelte";
  import TypeChoice from "./TypeChoice.svelte";

  let { model, onclose }: { model: Model; onclose: () => void } = $props();

  const memory = $state({
    fact: "",
    why: "",
    how: "",
    name: "",
    memory_type: "feedback" as MemoryType | null,
  });

  const onsubmit: Submit = (options) =>
    model.showingNew(() => change({ kind: "add", folder: model.folder, memory }, options));
</script>

<FormDialog
  title={t("memory-plan-add")}
  width={600}
  ready={memory.fact.trim() !== ""}
  dirty={Boolean(memory.fact || memory.why || memory.how)}
  {onsubmit}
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
