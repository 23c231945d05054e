<!-- Offers both versions of a file that changed outside while it had unsaved edits. -->
<script lang="ts">
  import type { FileDiff } from "../bindings/FileDiff";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { call } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { resource } from "../lib/resource.svelte";
  import Diff from "../preview/Diff.svelte";
  import type { Buffer } from "./buffers.svelte";

  let { buffer }: { buffer: Buffer } = $props();

  const comparison = resource(() =>
    call<[FileDiff, string | null]>("changes_compare", {
      path: buffer.file.real_path,
      base: buffer.base.text,
      typed: buffer.text,
      outside: buffer.file.text,
    }),
  );
  const joined = $derived(comparison.value?.[1] ?? null);
</script>

<div role="alert" data-outside-change>
  <Notice
    tone="warning"
    title={t(buffer.file.exists ? "editor-changed-outside" : "editor-deleted-outside")}
  >
    <p>{t("editor-choose")}</p>
    <div class="choices">
      {#if joined !== null && buffer.file.exists}
        <Button small onclick={() => comparison.loading || buffer.rebase(joined)}>
          {t("editor-keep-both")}
        </Button>
      {/if}
      <Button small onclick={() => buffer.rebase(buffer.text)}>{t("editor-keep-mine")}</Button>
      <Button small onclick={() => buffer.rebase(buffer.file.text)}>
        {t("editor-take-outside")}
      </Button>
    </div>
  </Notice>
</div>
{#if comparison.value}<Diff diff={comparison.value[0]} />{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 6px;
  }
</style>
