<!-- Every layer's say in one setting, highest priority first. -->
<script lang="ts">
  import type { Claim } from "../bindings/Claim";
  import type { ConfigureIntent } from "../bindings/ConfigureIntent";
  import { configure } from "./configure";
  import Say from "./Say.svelte";

  interface Props {
    claims: Claim[];
    /** The change that takes a claim away, if there is one. */
    removal?: (claim: Claim) => ConfigureIntent | undefined;
  }

  let { claims, removal }: Props = $props();
</script>

{#each claims as claim (claim)}
  {const intent = $derived(claim.scope ? removal?.(claim) : undefined)}
  <Say
    origin={claim.origin}
    standing={claim.standing}
    value={claim.under ? `${claim.under}: ${claim.value}` : claim.value}
    onremove={intent && (() => configure(intent))}
  />
{/each}
