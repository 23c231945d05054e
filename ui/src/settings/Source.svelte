<!-- A layer and its file, then what it says. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Snippet } from "svelte";
  import type { LayerKind } from "../bindings/LayerKind";
  import type { Origin } from "../bindings/Origin";
  import Badge from "../kit/Badge.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import type { Tone } from "../kit/types";
  import { t, word } from "../lib/i18n.svelte";
  import { shortPath } from "../lib/paths.svelte";

  interface Props {
    origin: Origin;
    /** Absent where the file is not the user's to edit. */
    onremove?: () => void;
    children: Snippet;
  }

  let { origin, onremove, children }: Props = $props();

  const TONES: Partial<Record<LayerKind, Tone>> = {
    managed: "managed",
    local: "local",
    project: "project",
    user: "user",
  };
</script>

<div class="source">
  <Badge tone={TONES[origin.layer]} style="min-width: 66px; margin-top: 3px">
    {word("layer", origin.layer)}
  </Badge>
  <div class="words">
    {#if origin.file}<code class="muted" title={origin.file}>{shortPath(origin.file)}</code>{/if}
    {@render children()}
  </div>
  {#if onremove}
    <IconButton
      small
      icon={Trash}
      label={t("settings-remove", { path: origin.file })}
      onclick={onremove}
    />
  {/if}
</div>

<style>
  .source {
    display: flex;
    align-items: flex-start;
    gap: 10px;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 10px;
    min-width: 0;
    padding-block: 3px;
  }
</style>
