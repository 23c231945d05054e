<!-- A column for each scope, and a card for each rule. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import ProjectPicker from "../drag/ProjectPicker.svelte";
  import { transcripts } from "../evidence/transcripts.svelte";
  import Await from "../kit/Await.svelte";
  import { provideCommands } from "../lib/commands.svelte";
  import { t } from "../lib/i18n.svelte";
  import { navigation, type Place } from "../lib/navigation.svelte";
  import { resource } from "../lib/resource.svelte";
  import { moveToProject } from "./actions";
  import { Board, type Question } from "./board.svelte";
  import Column from "./Column.svelte";
  import DestinationPicker from "./DestinationPicker.svelte";
  import { beginAdd } from "./drafts.svelte";
  import { itemAt } from "./items";
  import { boardLoader } from "./load";
  import PathsDialog from "./PathsDialog.svelte";
  import { RULE_SCOPES } from "./scopes";
  import Toolbar from "./Toolbar.svelte";

  const lanes = resource(boardLoader());
  const board = new Board();
  let revealed: Place | null = null;

  transcripts.use();

  $effect.pre(() => {
    const value = lanes.value ?? [];
    untrack(() => board.update(value));
  });

  // A nested file may come only with a later answer, after the walk.
  $effect(() => {
    const { target } = navigation;
    if (!target || target === revealed) return;
    const item = itemAt(
      board.lanes.flatMap((lane) => lane.items),
      target.path,
      target.line,
    );
    if (!item) return;
    revealed = target;
    void tick().then(() => board.reveal(item));
  });

  function toProject({ items, copy }: Question): (root: string) => unknown {
    return (root) => moveToProject(board, items, root, copy);
  }

  provideCommands(() =>
    RULE_SCOPES.map((scope) => ({
      id: `add-rule-${scope}`,
      title: t("board-command-add", { scope: t(`scope-${scope}`) }),
      run: () => beginAdd(scope),
    })),
  );
</script>

<Await resource={lanes}>
  <Toolbar {board} />
  <div class="board">
    {#each board.shown as lane (lane.scope)}<Column {board} {lane} />{/each}
  </div>
</Await>

{#if board.question?.kind === "paths"}
  <PathsDialog {board} question={board.question} />
{:else if board.question?.kind === "project"}
  <ProjectPicker onpick={toProject(board.question)} onclose={() => board.ask(null)} />
{:else if board.question}
  <DestinationPicker {board} question={board.question} />
{/if}

<style>
  .board {
    display: flex;
    flex: 1;
    gap: 8px;
    min-height: 0;
    padding: 0 20px 16px;
    overflow: auto hidden;
    user-select: none;
    -webkit-user-select: none;
  }
  @media (width < 1200px) {
    .board {
      gap: 6px;
      padding-inline: 12px;
    }
  }
</style>
