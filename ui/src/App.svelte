<script lang="ts">
  import Commands from "./frame/Commands.svelte";
  import DropHint from "./frame/DropHint.svelte";
  import { parts, screens } from "./frame/parts";
  import ProjectHeader from "./frame/ProjectHeader.svelte";
  import Welcome from "./frame/Welcome.svelte";
  import ErrorState from "./kit/ErrorState.svelte";
  import Lazy from "./kit/Lazy.svelte";
  import { menus } from "./kit/menu.svelte";
  import Split from "./kit/Split.svelte";
  import Toasts from "./kit/Toasts.svelte";
  import { call } from "./lib/call";
  import { mayClose, onEvent } from "./lib/events";
  import { navigation } from "./lib/navigation.svelte";
  import { session } from "./lib/session.svelte";
  import { isTyping } from "./lib/shortcuts";
  import LoadsScreen from "./loads/LoadsScreen.svelte";
  import Sidebar from "./sidebar/Sidebar.svelte";

  onEvent("changed", () => session.sync(), { catchUp: true });
  onEvent("projects-changed", () => session.listProjects(), { catchUp: true });
  onEvent<string>("open-folder", (folder) => session.add(folder));
  onEvent("closing", async () => call("app_close", { allowed: await mayClose() }));

  /** The web view's own menu offers Back and Reload, which make no sense here. */
  function limitContextMenu(event: MouseEvent): void {
    if (!isTyping(event) && getSelection()?.isCollapsed) event.preventDefault();
  }
</script>

<svelte:document oncontextmenu={limitContextMenu} />

<Split
  name="sidebar"
  side="start"
  initial={window.innerWidth < 1200 ? 184 : 216}
  min={160}
  minRest={720}
>
  {#snippet start()}<Sidebar />{/snippet}
  {#snippet end()}
    <main>
      {#if navigation.inProject && session.start}<ProjectHeader />{/if}
      <div class="stage">
        {#key navigation.screen}
          <div class="screen" data-screen={navigation.screen}>
            <svelte:boundary onerror={(error) => console.error(error)}>
              {#if navigation.inProject && !session.start}
                <Welcome />
              {:else if navigation.screen === "loads"}
                <LoadsScreen />
              {:else}
                <Lazy load={screens[navigation.screen]} />
              {/if}
              {#snippet failed(error, retry)}<ErrorState {error} {retry} />{/snippet}
            </svelte:boundary>
          </div>
        {/key}
        <Lazy load={parts.editor} />
      </div>
    </main>
  {/snippet}
</Split>

<Commands />
<Lazy load={parts.preview} />
<Lazy load={parts.palette} />
<Lazy load={parts.drag} />
{#if menus.current}
  {#key menus.current}<Lazy load={parts.menu} />{/key}
{/if}
<DropHint />
<Toasts />

<style>
  main,
  .stage,
  .screen {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .stage {
    overflow: hidden;
  }
  .screen {
    isolation: isolate;
  }
</style>
