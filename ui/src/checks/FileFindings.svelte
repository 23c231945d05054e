<!-- A file's findings, above its text in Loads. -->
<script lang="ts">
  import type { Entry } from "../bindings/Entry";

  let { entry }: { entry: Entry } = $props();
</script>

<span hidden>{entry.path}</span>
