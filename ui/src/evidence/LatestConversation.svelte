<!-- The latest conversation compared with now, in Loads. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import History from "@lucide/svelte/icons/history";
  import { onMount } from "svelte";
  import Button from "../kit/Button.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Loading from "../kit/Loading.svelte";
  import Notice from "../kit/Notice.svelte";
  import { errorText } from "../lib/call";
  import { provideCommands } from "../lib/commands.svelte";
  import { onEvent } from "../lib/events";
  import { formatAgo, formatTime } from "../lib/format";
  import { t, word } from "../lib/i18n.svelte";
  import { transcripts } from "./transcripts.svelte";

  /** Transcripts grow with every message, so they are looked at now and then, not watched. */
  const LOOK_EVERY_MS = 10_000;
  const dialog = (): Promise<typeof import("./ConversationDialog.svelte")> =>
    import("./ConversationDialog.svelte");

  let isOpen = $state(false);
  let percent = $state(0);

  const read = transcripts.use();
  const latest = $derived(read.value?.[0]);
  const open = (): boolean => (isOpen = true);

  onEvent<number>("evidence-progress", (done) => (percent = done % 100));
  provideCommands(() =>
    latest ? [{ id: "conversations", title: t("evidence-command"), icon: History, run: open }] : [],
  );
  onMount(() => {
    const timer = setInterval(
      () => document.hidden || read.loading || read.reload(),
      LOOK_EVERY_MS,
    );
    return () => clearInterval(timer);
  });
</script>

{#if read.error}
  <Notice tone="warning">{errorText(read.error)}</Notice>
{:else if latest === undefined}
  <Loading inline text={percent ? t("evidence-progress", { percent }) : t("evidence-reading")} />
{:else if latest}
  {const time = $derived(latest.conversation.last_active)}
  <div class="latest" data-latest>
    {#if latest.changes.length > 0}
      <Notice
        tone="accent"
        icon={History}
        title={t("evidence-changed-latest", { count: latest.changes.length })}
      >
        <span class="small">{t("evidence-advice-short")}</span>
        {#snippet actions()}<Button small onclick={open}>
            {t("evidence-show-changes")}
          </Button>{/snippet}
      </Notice>
    {/if}
    {#if latest.surprises.length > 0}
      <Notice tone="warning">
        {t("surprise-title-latest")}
        {#snippet actions()}<Button small onclick={open}>{t("evidence-details")}</Button>{/snippet}
      </Notice>
    {:else if latest.changes.length === 0}
      <p class="line small muted">
        {#if latest.evidence === "recorded"}
          <span class="same"><CircleCheck size={13} /></span>
        {/if}
        <span title={formatTime(time)}>
          {t("evidence-latest-line", {
            ago: formatAgo(time),
            finding: word("evidence", latest.evidence),
          })}
          <button onclick={open}>{t("evidence-details")}</button>
        </span>
      </p>
    {/if}
  </div>
{/if}

{#if isOpen}<Lazy load={dialog} props={{ onclose: () => (isOpen = false) }} />{/if}

<style>
  .latest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 9px;
  }
  .line {
    display: flex;
    gap: 5px;
  }
  .same {
    display: flex;
    padding-top: 2px;
    color: var(--success);
  }
  button {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 2px;
  }
</style>
