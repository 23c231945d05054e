<!-- A layer and its file, then what it says. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { LayerKind } from "../bindings/LayerKind";
  import type { Origin } from "../bindings/Origin";
  import Badge from "../kit/Badge.svelte";
  import type { Tone } from "../kit/types";
  import { word } from "../lib/i18n.svelte";
  import { shortPath } from "../lib/paths.svelte";

  let { origin, children }: { origin: Origin; children: Snippet } = $props();

  const TONES: Partial<Record<LayerKind, Tone>> = {
    managed: "managed",
    local: "local",
    project: "project",
    user: "user",
  };
</script>

<div class="source">
  <Badge tone={TONES[origin.layer]} style="min-width: 60px">{word("layer", origin.layer)}</Badge>
  {#if origin.file}<code class="muted" title={origin.file}>{shortPath(origin.file)}</code>{/if}
  {@render children()}
</div>

<style>
  .source {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    min-height: 24px;
  }
</style>
