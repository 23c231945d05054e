<!-- How a file's verdict differs from the real one, on its row in Loads. -->
<script lang="ts">
  import type { Entry } from "../bindings/Entry";
  import type { Verdict } from "../bindings/Verdict";

  let { entry, verdict }: { entry: Entry; verdict: Verdict } = $props();
</script>

<span hidden>{entry.path}{verdict}</span>
