<script lang="ts">
  import { untrack } from "svelte";
  import type { MemoryRow } from "../../bindings/MemoryRow";
  import { t } from "../../lib/i18n.svelte";
  import { homePath } from "../../lib/paths.svelte";
  import { session } from "../../lib/session.svelte";
  import Picker from "../../palette/Picker.svelte";
  import { change, pathsOf } from "../actions";

  let { rows, onclose }: { rows: MemoryRow[]; onclose: () => void } = $props();

  const paths = pathsOf(untrack(() => rows));
  let query = $state("");
  const choices = $derived(
    session.projects
      .filter(({ root, exists }) => exists && root !== session.mainRoot)
      .filter(({ root }) => homePath(root).toLowerCase().includes(query.trim().toLowerCase()))
      .map(({ root, name }) => ({
        root,
        name,
        run: () => change({ kind: "transfer", paths, project: root }),
      })),
  );
</script>

<Picker
  title={t("memory-form-transfer")}
  bind:query
  {choices}
  empty={t("memory-form-no-project")}
  {onclose}
>
  {#snippet children(choice)}
    <span>{choice.name}</span>
    <span class="truncate mono muted">{homePath(choice.root)}</span>
  {/snippet}
</Picker>
