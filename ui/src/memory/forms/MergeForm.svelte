<script lang="ts">
  import { untrack } from "svelte";
  import type { MemoryRow } from "../../bindings/MemoryRow";
  import FormDialog, { type Submit } from "../../kit/FormDialog.svelte";
  import Select from "../../kit/Select.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { change, pathsOf } from "../actions";
  import type { Model } from "../model.svelte";

  let { model, rows, onclose }: { model: Model; rows: MemoryRow[]; onclose: () => void } = $props();

  const merged = untrack(() => rows);
  let into = $state(merged[0].path);

  const onsubmit: Submit = async (options) => {
    if (!(await change({ kind: "merge", paths: pathsOf(merged), into }, options))) return false;
    model.ticks.clear();
    model.reveal(into);
    return true;
  };
</script>

<FormDialog title={t("memory-form-merge", { count: merged.length })} {onsubmit} {onclose}>
  <Select
    bind:value={into}
    label={t("memory-form-merge-into")}
    hint={t("memory-form-merge-hint")}
    options={merged.map((row) => ({ value: row.path, label: `${row.name} — ${row.description}` }))}
  />
</FormDialog>
