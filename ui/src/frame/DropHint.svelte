<!-- Shown while a folder from the file manager is held over the window. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import EmptyState from "../kit/EmptyState.svelte";
  import { onEvent } from "../lib/events";
  import { t } from "../lib/i18n.svelte";

  let held = $state(false);

  onEvent<boolean>("folder-held", (now) => (held = now));
</script>

{#if held}
  <div><EmptyState icon={FolderOpen} tone="accent" title={t("app-drop-folder")} /></div>
{/if}

<style>
  div {
    position: fixed;
    inset: 12px;
    z-index: var(--layer-drag);
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--bg) 92%, transparent);
    pointer-events: none;
  }
</style>
