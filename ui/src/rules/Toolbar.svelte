<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Kbd from "../kit/Kbd.svelte";
  import Menu from "../kit/Menu.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../lib/i18n.svelte";
  import { onKeys, onWindowKeys } from "../lib/shortcuts";
  import { remove } from "./actions";
  import type { Board } from "./board.svelte";
  import { canMove, isCard } from "./items";
  import { KEY_HELP } from "./keys";
  import { destinations } from "./menus";

  let { board }: { board: Board } = $props();

  let field: HTMLInputElement | undefined = $state();
  let showsKeys = $state(false);

  const chosen = $derived(board.selected.filter(canMove));
  const status = $derived.by(() => {
    if (chosen.length > 0)
      return t("board-selected", { count: board.carried.filter(isCard).length });
    if (!board.filter.trim()) return t("board-hint");
    return t("board-matches", {
      count: board.shown.flatMap((lane) => lane.items).filter(isCard).length,
    });
  });

  function goToFirst(): void {
    const first = board.shown.flatMap((lane) => lane.items.find(isCard) ?? []).at(0);
    if (first) void board.reveal(first);
  }
</script>

<svelte:window
  onkeydown={onWindowKeys({ "/": () => field?.select(), "?": () => (showsKeys = true) })}
/>

<div class="toolbar">
  <div class="filter">
    <TextField
      bind:value={() => board.filter, (text) => board.narrow(text)}
      bind:element={field}
      label={t("board-filter")}
      placeholder={t("board-filter")}
      hideLabel
      icon={ListFilter}
      onkeydown={onKeys({ Escape: () => board.narrow(""), Enter: goToFirst, ArrowDown: goToFirst })}
    />
  </div>
  <span class="status muted small truncate" role="status">{status}</span>
  {#if chosen.length > 0}
    <Menu label={t("board-move-to")} items={() => destinations(board, chosen, false)}>
      {t("board-move-to")}
    </Menu>
    <Menu label={t("board-copy-to")} items={() => destinations(board, chosen, true)}>
      {t("board-copy-to")}
    </Menu>
    <Button variant="danger" onclick={() => remove(chosen)}>{t("app-delete")}</Button>
  {/if}
  <IconButton icon={Keyboard} label={t("board-keys")} onclick={() => (showsKeys = true)} />
</div>

{#if showsKeys}
  <Dialog title={t("board-keys")} width={500} onclose={() => (showsKeys = false)}>
    <dl>
      {#each KEY_HELP as [combinations, name] (name)}
        <dt>{t(`board-key-${name}`)}</dt>
        <dd>
          {#each combinations as keys (keys)}<Kbd {keys} />{/each}
        </dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  .toolbar {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px 20px;
  }
  .filter {
    flex: none;
    width: 220px;
  }
  .status {
    flex: 1;
    padding-left: 4px;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 8px 16px;
  }
  dd {
    display: flex;
    justify-content: flex-end;
    gap: 4px;
  }
  @media (width < 1200px) {
    .toolbar {
      padding-inline: 12px;
    }
  }
</style>
