<script lang="ts">
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { t, word } from "../../lib/i18n.svelte";
  import { homePath } from "../../lib/paths.svelte";
  import type { Model } from "../model.svelte";
  import ReattachMenu from "../ReattachMenu.svelte";

  let { model, onclose }: { model: Model; onclose: () => void } = $props();

  const all = $derived(model.situation.value?.stranded ?? []);

  $effect(() => {
    if (all.length === 0) onclose();
  });

  function read(folder: string): void {
    model.open(folder);
    onclose();
  }
</script>

<Dialog title={t("memory-stranded-title")} width={640} {onclose}>
  <p class="muted">{t("memory-stranded-intro")}</p>
  <ul>
    {#each all as stranded (stranded.folder)}
      <li>
        <div>
          <p class="mono">{homePath(stranded.project ?? stranded.folder)}</p>
          <p class="small muted">
            {t("memory-count", stranded)} · {word("memory-stranded", stranded.cause)}
          </p>
        </div>
        <Button small variant="ghost" onclick={() => read(stranded.folder)}>
          {t("memory-stranded-read")}
        </Button>
        <ReattachMenu {stranded} />
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    margin-top: 12px;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px 0;
    border-top: 1px solid var(--border);
  }
  div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
