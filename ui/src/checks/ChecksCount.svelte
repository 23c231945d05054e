<!-- The number on the Checks tab. -->
<script lang="ts">
  import CountBadge from "./CountBadge.svelte";
  import { findings } from "./findings.svelte";
  import { countsOf } from "./severity";
</script>

<CountBadge counts={countsOf(findings.all)} />
