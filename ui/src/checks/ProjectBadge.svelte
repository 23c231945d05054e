<!-- A project's number of findings, in the sidebar. -->
<script lang="ts">
  import type { FindingCounts } from "../bindings/FindingCounts";
  import { call } from "../lib/call";
  import { backgroundResource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import CountBadge from "./CountBadge.svelte";
  import { findings } from "./findings.svelte";
  import { countsOf } from "./severity";

  let { root }: { root: string } = $props();

  const isOpen = $derived(root === session.mainRoot);
  const counted = backgroundResource(
    async () => (isOpen ? undefined : call<FindingCounts>("checks_counts", { root })),
    () => `${root} ${isOpen}`,
  );
  const counts = $derived(isOpen ? countsOf(findings.all) : counted.value);
</script>

{#if counts}<CountBadge {counts} />{/if}
