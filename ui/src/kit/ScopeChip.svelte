<script lang="ts">
  import type { Scope } from "../bindings/Scope";
  import { word } from "../lib/i18n.svelte";
  import Badge from "./Badge.svelte";
  import { scopeTone } from "./types";

  let { scope }: { scope: Scope } = $props();
</script>

<Badge tone={scopeTone(scope)} style="min-width: 60px">{word("scope", scope)}</Badge>
