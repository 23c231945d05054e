<!-- The loading, error and ready states of a resource. -->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";
  import type { Resource } from "../lib/resource.svelte";
  import ErrorState from "./ErrorState.svelte";
  import Loading from "./Loading.svelte";

  let { resource, children }: { resource: Resource<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if resource.error}
  <ErrorState error={resource.error} retry={() => resource.reload()} />
{:else if resource.value === undefined}
  <Loading />
{:else}
  {@render children(resource.value)}
{/if}
