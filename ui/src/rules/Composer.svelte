<!-- The text box in which a rule is edited or added. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import TextArea from "../kit/TextArea.svelte";
  import { toast } from "../kit/toast.svelte";
  import { onClosing } from "../lib/events";
  import { t } from "../lib/i18n.svelte";
  import { onKeys } from "../lib/shortcuts";
  import type { Board } from "./board.svelte";
  import { discard, save, type Draft } from "./drafts.svelte";
  import type { Item } from "./items";

  let { board, draft, place }: { board: Board; draft: Draft; place?: Item } = $props();

  let box: HTMLTextAreaElement | undefined = $state();
  let form: HTMLElement | undefined = $state();

  const isEdit = $derived(draft.replaces && place !== undefined);
  const submit = (): Promise<void> => save(board, draft, place);
  const cancel = (): void => discard(board, draft);

  let warnedOf: string | undefined;
  onClosing(() => {
    if (!draft.isTyped || draft.text === warnedOf) return true;
    warnedOf = draft.text;
    toast(t("board-draft-unsaved"), { tone: "warning" });
    return false;
  });

  // The box is mounted anew when its rule's line moves, which leaves the focus nowhere.
  $effect(() => {
    if (!box || !(draft.wantsFocus || document.activeElement === document.body)) return;
    box.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "nearest" });
    draft.focused();
  });

  $effect(() => {
    void draft.text;
    if (!box) return;
    box.style.height = "0";
    box.style.height = `${Math.max(58, Math.min(box.scrollHeight + 2, 260))}px`;
  });
</script>

<div class="composer" bind:this={form} data-composer>
  <TextArea
    bind:value={() => draft.text, (text) => draft.type(text)}
    bind:element={box}
    label={t(isEdit ? "board-edit-label" : "board-add-label")}
    hideLabel
    placeholder={t(draft.scope === "auto" ? "board-add-memory-hint" : "board-add-hint")}
    hint={draft.origin && !place ? t("board-origin-gone") : t("board-new-line")}
    onkeydown={onKeys({ Enter: submit, "Mod+Enter": submit, Escape: cancel })}
  />
  <div class="buttons">
    <Button small variant="ghost" onclick={cancel}>{t("app-cancel")}</Button>
    <Button small variant="primary" onclick={submit}>{t(isEdit ? "app-save" : "app-add")}</Button>
  </div>
</div>

<style>
  .composer {
    display: grid;
    gap: 4px;
    padding-block: 3px;
    user-select: text;
    -webkit-user-select: text;
  }
  .composer :global(textarea.control) {
    resize: none;
  }
  .buttons {
    display: flex;
    justify-content: flex-end;
    gap: 4px;
  }
</style>
