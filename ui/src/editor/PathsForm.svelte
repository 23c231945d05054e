<!-- Edits a rule's `paths` without the YAML. The core rewrites the text. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../kit/IconButton.svelte";
  import TextField from "../kit/TextField.svelte";
  import { call, errorText } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { onKeys } from "../lib/shortcuts";
  import type { Buffer } from "./buffers.svelte";

  let { buffer, patterns }: { buffer: Buffer; patterns: string[] } = $props();

  let typed = $state("");
  let error: string | undefined = $state();

  async function set(wanted: string[]): Promise<boolean> {
    try {
      buffer.type(
        await call<string>("changes_with_patterns", { text: buffer.text, patterns: wanted }),
      );
      patterns = wanted;
      error = undefined;
    } catch (cause) {
      error = errorText(cause);
    }
    return error === undefined;
  }

  async function add(): Promise<void> {
    if (typed.trim() && (await set([...patterns, typed.trim()]))) typed = "";
  }
</script>

<div class="form" role="group" aria-label={t("editor-paths")} data-paths-form>
  <p class="small muted">
    {t(patterns.length > 0 ? "editor-paths-limited" : "editor-paths-always")}
  </p>
  <div class="patterns">
    {#each patterns as pattern, index (index)}
      <span class="pattern mono">
        <span class="truncate">{pattern}</span>
        <IconButton
          small
          icon={X}
          label={t("editor-paths-remove", { pattern })}
          onclick={() => set(patterns.filter((_, at) => at !== index))}
        />
      </span>
    {/each}
    <div class="adder">
      <TextField
        bind:value={typed}
        label={t("editor-paths-new")}
        hideLabel
        mono
        placeholder={t("editor-paths-example")}
        {error}
        onkeydown={onKeys({ Enter: add })}
      />
      <IconButton icon={Plus} label={t("editor-paths-add")} onclick={add} />
    </div>
  </div>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .patterns {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 6px;
  }
  .pattern {
    display: flex;
    align-items: center;
    max-width: 100%;
    height: 28px;
    padding: 0 2px 0 9px;
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
  .adder {
    display: grid;
    flex: 1 1 180px;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px;
  }
</style>
