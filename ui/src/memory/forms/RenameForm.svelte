<script lang="ts">
  import { untrack } from "svelte";
  import type { MemoryRow } from "../../bindings/MemoryRow";
  import FormDialog from "../../kit/FormDialog.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { fileName } from "../../lib/paths.svelte";
  import { change } from "../actions";
  import type { Model } from "../model.svelte";

  let { model, row, onclose }: { model: Model; row: MemoryRow; onclose: () => void } = $props();

  const { path, name: old } = untrack(() => row);
  let name = $state(fileName(old));
</script>

<FormDialog
  title={t("memory-form-rename")}
  ready={name.trim() !== "" && name !== fileName(old)}
  onsubmit={(options) => model.showingNew(() => change({ kind: "rename", path, name }, options))}
  {onclose}
>
  <TextField
    bind:value={name}
    label={t("memory-form-name")}
    hint={t("memory-form-name-hint")}
    mono
    name="name"
    onfocus={(event) => event.currentTarget.select()}
  />
</FormDialog>
