<!-- Asks which subfolder, file or project the rules go to. -->
<script lang="ts">
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { homePath, shortPath } from "../lib/paths.svelte";
  import { resource } from "../lib/resource.svelte";
  import { session } from "../lib/session.svelte";
  import Picker from "../palette/Picker.svelte";
  import { move, moveBeside, moveToProject } from "./actions";
  import type { Board, Question } from "./board.svelte";

  interface Choice {
    label: string;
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

  function fits({ label, hint = "" }: Choice): boolean {
    return `${label} ${hint}`.toLowerCase().includes(typed.trim().toLowerCase());
  }

  function offered({ kind, items, copy }: Question): Choice[] {
    if (kind === "folder") {
      return (folders.value ?? []).map((path) => ({
        label: shortPath(path),
        run: () => move(board, items, { kind, path }, copy, "project"),
      }));
    }
    if (kind === "project") {
      const others = session.projects.filter(
        ({ exists, root }) => exists && root !== session.mainRoot,
      );
      return others
        .map(({ name, root }) => ({
          label: name,
          hint: homePath(root),
          run: () => moveToProject(board, items, root, copy),
        }))
        .filter(fits);
    }
    return board.lanes
      .flatMap((lane) => lane.items)
      .filter(({ kind, file, scope }) => kind === "file" && !file.locked && scope !== "auto")
      .map((target) => ({
        label: shortPath(target.file.path),
        hint: t(`scope-${target.scope}`),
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
    <span class={["truncate", { mono: question.kind !== "project" }]}>{choice.label}</span>
    {#if choice.hint}<span class="muted small truncate">{choice.hint}</span>{/if}
  {/snippet}
</Picker>
