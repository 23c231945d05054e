<script lang="ts">
  import { untrack } from "svelte";
  import type { MemoryRow } from "../../bindings/MemoryRow";
  import Select from "../../kit/Select.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { pathsOf } from "../actions";
  import FormDialog from "./FormDialog.svelte";

  interface Props {
    rows: MemoryRow[];
    ondone: (kept: string) => void;
    onclose: () => void;
  }

  let { rows, ondone, onclose }: Props = $props();

  const merged = untrack(() => rows);
  let into = $state(merged[0].path);

  async function around(change: () => Promise<boolean>): Promise<boolean> {
    const applied = await change();
    if (applied) ondone(into);
    return applied;
  }
</script>

<FormDialog
  title={t("memory-form-merge", { count: merged.length })}
  intent={{ kind: "merge", paths: pathsOf(merged), into }}
  {around}
  {onclose}
>
  <Select
    bind:value={into}
    label={t("memory-form-merge-into")}
    hint={t("memory-form-merge-hint")}
    options={merged.map((row) => ({ value: row.path, label: `${row.name} — ${row.description}` }))}
  />
</FormDialog>
