<script lang="ts">
  import CircleX from "@lucide/svelte/icons/circle-x";
  import { errorText } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import Button from "./Button.svelte";
  import EmptyState from "./EmptyState.svelte";

  let { error, retry }: { error: unknown; retry: () => void } = $props();
</script>

<EmptyState icon={CircleX} tone="danger" title={t("app-failed")} text={errorText(error)}>
  <Button onclick={() => retry()}>{t("app-retry")}</Button>
</EmptyState>
