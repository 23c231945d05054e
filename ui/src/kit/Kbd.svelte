<script lang="ts">
  import { describeKeys } from "../lib/shortcuts";

  let { keys }: { keys: string } = $props();
</script>

<kbd>{describeKeys(keys)}</kbd>

<style>
  kbd {
    flex: none;
    padding: 0 4px;
    border: 1px solid color-mix(in srgb, currentColor 25%, transparent);
    border-radius: 4px;
    font: 500 11px / 16px var(--font);
    white-space: nowrap;
  }
</style>
