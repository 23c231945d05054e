<!-- A field for a path below `base`, which completes one folder at a time. -->
<script lang="ts">
  import File from "@lucide/svelte/icons/file";
  import Folder from "@lucide/svelte/icons/folder";
  import { call } from "../lib/call";
  import { resource } from "../lib/resource.svelte";
  import { onKeys } from "../lib/shortcuts";
  import TextField from "./TextField.svelte";

  interface Props {
    value: string;
    label: string;
    hideLabel?: boolean;
    placeholder?: string;
    error?: string;
    base: string;
    foldersOnly?: boolean;
    /** Enter was pressed with no completion picked. */
    onenter?: () => void;
  }

  let { value = $bindable(), base, foldersOnly = false, onenter, ...field }: Props = $props();

  const id = $props.id();
  let open = $state(false);
  let picked = $state(-1);

  const found = resource(() =>
    open ? call<string[]>("loads_complete", { base, typed: value, foldersOnly }) : undefined,
  );
  const options = $derived(found.value?.filter((option) => option !== value) ?? []);
  const expanded = $derived(open && options.length > 0);

  function accept(option: string): void {
    value = option;
    picked = -1;
    open = option.endsWith("/");
  }

  function move(step: number): void {
    open = true;
    picked = Math.max(-1, Math.min(options.length - 1, picked + step));
    document.getElementById(`${id}-${picked}`)?.scrollIntoView({ block: "nearest" });
  }

  const handleKeys = onKeys({
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Tab: () => expanded && picked >= 0 && accept(options[picked]),
    Enter: () => {
      if (expanded && picked >= 0) return accept(options[picked]);
      open = false;
      onenter?.();
    },
    Escape: (event) => {
      if (!expanded) return false;
      event.stopPropagation();
      open = false;
    },
  });
</script>

<div class="path-field">
  <TextField
    bind:value
    {...field}
    mono
    role="combobox"
    aria-autocomplete="list"
    aria-expanded={expanded}
    aria-controls={id}
    aria-activedescendant={expanded && picked >= 0 ? `${id}-${picked}` : undefined}
    onfocus={() => (open = true)}
    onblur={() => (open = false)}
    oninput={() => ([open, picked] = [true, -1])}
    onkeydowncapture={handleKeys}
  />
  <div {id} class="floating" role="listbox" aria-label={field.label} hidden={!expanded}>
    {#each options as option, index (option)}
      {const Glyph = option.endsWith("/") ? Folder : File}
      <div
        id="{id}-{index}"
        class="option"
        role="option"
        tabindex="-1"
        aria-selected={index === picked}
        onmousedown={(event) => {
          event.preventDefault();
          accept(option);
        }}
      >
        <Glyph size={13} /><code class="truncate">{option.match(/[^/]+\/?$/)?.[0]}</code>
      </div>
    {/each}
  </div>
</div>

<style>
  .path-field {
    position: relative;
  }
  .floating {
    position: absolute;
    inset: calc(100% + 4px) 0 auto;
    max-height: 192px;
    padding: 4px;
    overflow-y: auto;
  }
  .option {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 26px;
    padding: 0 6px;
    border-radius: var(--radius-small);
    cursor: pointer;
  }
  .option:hover,
  .option[aria-selected="true"] {
    background: var(--bg-selected);
  }
</style>
