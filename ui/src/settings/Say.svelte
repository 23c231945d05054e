<!-- One layer's say in a setting, and whether it counts. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Origin } from "../bindings/Origin";
  import type { Standing } from "../bindings/Standing";
  import IconButton from "../kit/IconButton.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import Source from "./Source.svelte";

  interface Props {
    origin: Origin;
    standing: Standing;
    value?: string;
    /** Absent where the file is not the user's to edit. */
    onremove?: () => void;
  }

  let { origin, standing, value, onremove }: Props = $props();

  const counts = $derived(standing.kind === "in-force");
</script>

<Source {origin}>
  {#if value !== undefined}<code class={{ lost: !counts }}>{value}</code>{/if}
  <span class={["standing small", standing.kind]} data-standing={standing.kind}>
    {#if counts}<Check size={12} />{/if}{word("standing", standing)}
  </span>
  {#if onremove}
    <span class="end">
      <IconButton
        small
        icon={Trash}
        label={t("settings-remove", { path: origin.file })}
        onclick={onremove}
      />
    </span>
  {/if}
</Source>

<style>
  .lost {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .standing {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    color: var(--warning);
  }
  .in-force {
    color: var(--success);
  }
  .overridden {
    color: var(--text-muted);
  }
  .end {
    margin-left: auto;
  }
</style>
