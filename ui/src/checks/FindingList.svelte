<!-- A few findings, one below the other. The Checks screen has the rest. -->
<script lang="ts">
  import type { Finding } from "../bindings/Finding";
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import FindingItem from "./FindingItem.svelte";
  import { keyOf } from "./severity";

  interface Props {
    findings: Finding[];
    limit?: number;
    brief?: boolean;
    onleave?: () => void;
  }

  let { findings, limit = 20, brief = false, onleave }: Props = $props();

  function showAll(): void {
    navigation.show("checks", { path: findings[0].path });
    onleave?.();
  }
</script>

<div class="list">
  {#each findings.slice(0, limit) as finding (keyOf(finding))}
    <FindingItem {finding} {brief} {onleave} />
  {/each}
  {#if findings.length > limit}
    <p>
      <Button small variant="ghost" onclick={showAll}>
        {t("checks-more", { count: findings.length - limit })}
      </Button>
    </p>
  {/if}
</div>

<style>
  .list {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
</style>
