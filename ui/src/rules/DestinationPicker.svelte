<!-- Asks which subfolder or file the rules go to. -->
<script lang="ts">
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { shortPath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import Picker from "../palette/Picker.svelte";
  import { move, moveBeside } from "./actions";
  import type { Board, Question } from "./board.svelte";
  import { loadingNote, type Item } from "./items";

  interface Choice {
    label: string;
    group?: string;
    hint?: string;
    run: () => unknown;
  }

  const SHOWN = 100;

  let { board, question }: { board: Board; question: Question } = $props();

  let typed = $state("");

  const folders = resource(() =>
    question.kind === "folder" ? call<string[]>("board_folders", { typed }) : undefined,
  );
  const choices = $derived(offered(question).slice(0, SHOWN));

  function fits({ label, group = "" }: Choice): boolean {
    return `${label} ${group}`.toLowerCase().includes(typed.trim().toLowerCase());
  }

  function offered({ kind, items, copy }: Question): Choice[] {
    if (kind === "folder") {
      return (folders.value ?? []).map((path) => ({
        label: shortPath(path),
        run: () => move(board, items, { kind, path }, copy, "project"),
      }));
    }
    const [managed, ...own] = board.lanes;
    const isSource = (target: Item): boolean =>
      items.every(({ file }) => file.path === target.file.path);
    return [...own, managed]
      .flatMap((lane) => (lane.scope === "auto" ? [] : lane.items))
      .filter((target) => target.kind === "file" && !target.file.locked && !isSource(target))
      .map((target) => ({
        label: shortPath(target.file.path),
        group: t(`scope-${target.scope}`),
        hint: loadingNote(target.file),
        run: () => moveBeside(board, items, target, "after", copy),
      }))
      .filter(fits);
  }
</script>

<Picker
  bind:query={typed}
  title={t(`board-pick-${question.kind}`)}
  {choices}
  empty={folders.error?.message ?? t(folders.loading ? "app-loading" : "board-pick-nothing")}
  onclose={() => board.ask(null)}
>
  {#snippet children(choice)}
    <span class="truncate mono">{choice.label}</span>
    {#if choice.hint}<span class="muted small truncate">{choice.hint}</span>{/if}
  {/snippet}
</Picker>
