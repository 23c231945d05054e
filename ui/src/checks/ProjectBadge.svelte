<!-- A project's number of findings, in the sidebar. -->
<script lang="ts">
  import type { FindingCounts } from "../bindings/FindingCounts";
  import { call } from "../lib/call";
  import { resource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import CountBadge from "./CountBadge.svelte";
  import { findings } from "./findings.svelte";
  import { countsOf } from "./severity";

  let { root }: { root: string } = $props();

  const isOpen = $derived(root === session.mainRoot);
  const counted = resource(
    () => (isOpen ? undefined : call<FindingCounts>("checks_counts", { root })),
    () => root,
  );
  const counts = $derived(isOpen ? countsOf(findings.all) : counted.value);
</script>

{#if counts}<CountBadge {counts} />{/if}
