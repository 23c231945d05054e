<script lang="ts">
  import type { Scope } from "../bindings/Scope";
  import { t, word } from "../lib/i18n.svelte";
  import Badge from "./Badge.svelte";
  import { scopeTone } from "./types";

  let { scope }: { scope: Scope } = $props();
</script>

<Badge tone={scopeTone(scope)} style="min-width: 66px">
  {scope === "auto" ? t("app-screen-memory") : word("scope", scope)}
</Badge>
