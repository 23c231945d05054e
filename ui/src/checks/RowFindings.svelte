<!-- A file's worst finding, on its row in Loads. -->
<script lang="ts">
  import type { Entry } from "../bindings/Entry";

  let { entry }: { entry: Entry } = $props();
</script>

<span hidden>{entry.path}</span>
