<!-- A dialog with a text field above a list of choices, which the arrow keys and Enter pick from. -->
<script lang="ts" generics="Choice extends { run: () => unknown; group?: string }">
  import Search from "@lucide/svelte/icons/search";
  import { tick, type Snippet } from "svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { onKeys } from "../lib/shortcuts";

  interface Props {
    /** Names the dialog, and stands in the empty field. */
    title: string;
    query: string;
    choices: Choice[];
    /** Shown when there are no choices. */
    empty: string;
    /** Shown below the list. */
    status?: string;
    onclose: () => void;
    children: Snippet<[Choice]>;
  }

  let { title, query = $bindable(), choices, empty, status, onclose, children }: Props = $props();

  let wanted = $state(0);
  const active = $derived(Math.min(wanted, choices.length - 1));

  function step(by: number): void {
    if (choices.length === 0) return;
    wanted = (active + by + choices.length) % choices.length;
    document.getElementById(`choice-${wanted}`)?.scrollIntoView({ block: "nearest" });
  }

  /** The dialog gives the focus back first, so that what runs can take it. */
  async function pick(choice: Choice | undefined): Promise<void> {
    if (!choice) return;
    onclose();
    await tick();
    choice.run();
  }
</script>

<Dialog bare {title} width={640} {onclose}>
  <label class="field">
    <Search size={16} />
    <input
      bind:value={query}
      type="text"
      role="combobox"
      autocomplete="off"
      spellcheck="false"
      placeholder={title}
      aria-label={title}
      aria-controls="choices"
      aria-expanded={choices.length > 0}
      aria-activedescendant={active >= 0 ? `choice-${active}` : undefined}
      oninput={() => (wanted = 0)}
      onkeydown={onKeys({
        ArrowDown: () => step(1),
        ArrowUp: () => step(-1),
        Enter: () => pick(choices[active]),
      })}
    />
  </label>
  <div id="choices" role="listbox" aria-label={title} hidden={choices.length === 0} tabindex="-1">
    {#each choices as choice, index (index)}
      {#if choice.group && choice.group !== choices[index - 1]?.group}
        <div class="group" aria-hidden="true">{choice.group}</div>
      {/if}
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <div
        id="choice-{index}"
        role="option"
        tabindex="-1"
        aria-selected={index === active}
        onpointermove={() => (wanted = index)}
        onclick={() => pick(choice)}
      >
        {@render children(choice)}
      </div>
    {/each}
  </div>
  {#if choices.length === 0}<p class="empty muted" role="status">{empty}</p>{/if}
  {#if status}<p class="status muted small" role="status">{status}</p>{/if}
</Dialog>

<style>
  .field {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 16px;
    border-bottom: 1px solid var(--border);
    color: var(--text-muted);
  }
  input {
    flex: 1;
    height: 46px;
    border: 0;
    outline: none;
    background: none;
    color: var(--text);
    font-size: var(--text-large);
  }
  [role="listbox"] {
    max-height: 440px;
    padding: 6px;
    overflow-y: auto;
    scroll-padding-block: 30px 6px;
  }
  .group {
    padding: 8px 10px 3px;
    color: var(--text-muted);
    font-size: 11px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  [role="option"] {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 32px;
    padding: 5px 10px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  [aria-selected="true"] {
    background: var(--bg-selected);
    box-shadow: inset 2px 0 var(--accent);
  }
  .empty {
    padding: 20px 16px;
  }
  .status {
    padding: 7px 16px;
    border-top: 1px solid var(--border);
  }
</style>
