<!-- One project. Each cell opens the screen that explains its figure. -->
<script lang="ts">
  import Badge from "../kit/Badge.svelte";
  import { scopeTone, type Tone } from "../kit/types";
  import { formatAgo, formatTokens } from "../lib/format";
  import { t } from "../lib/i18n.svelte";
  import { navigation, type ProjectScreen } from "../lib/navigation.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { fullness, type Line } from "./sorting";

  const NEARLY_FULL = 0.8;
  const LEVELS = [
    ["errors", "danger"],
    ["warnings", "warning"],
    ["hints", "neutral"],
  ] as const;

  let { project, summary, index, mostTokens }: Line & { index: number; mostTokens: number } =
    $props();

  const share = $derived(fullness(summary.index));
  const fillTone: Tone = $derived(
    summary.index?.cut ? "danger" : share >= NEARLY_FULL ? "warning" : "success",
  );
  const levels = $derived(LEVELS.filter(([level]) => summary.findings[level] > 0));

  async function open(screen: ProjectScreen): Promise<void> {
    await session.openProject(project);
    if (session.mainRoot === project.root) navigation.show(screen);
  }
</script>

<div class="row" role="row" aria-rowindex={index + 2} data-project={project.name}>
  <div role="cell">
    <button onclick={() => open("loads")}>
      <strong class="truncate">{project.name}</strong>
      <span class="mono muted truncate">{homePath(project.root)}</span>
    </button>
  </div>
  <div role="cell">
    <button onclick={() => open("loads")}>
      <span class="number truncate">
        {formatTokens(summary.launch_tokens)}
        <span class="muted small">· {t("overview-files", { count: summary.launch_files })}</span>
      </span>
      <span class="bar">
        {#each summary.tokens_by_scope as [scope, tokens] (scope)}
          <span
            data-tone={scopeTone(scope)}
            style:width="{(100 * tokens) / mostTokens}%"
            title="{t(`scope-${scope}`)} {formatTokens(tokens)}"
          ></span>
        {/each}
      </span>
    </button>
  </div>
  <div role="cell">
    <button onclick={() => open("memory")}>
      {#if summary.index}
        <span class="number truncate">
          {Math.round(100 * share)}%
          <span class={["small", { muted: !summary.index.cut, cut: summary.index.cut }]}>
            · {summary.index.cut
              ? t("overview-cut", { line: summary.index.cut.line })
              : t("overview-lines", { count: summary.index.lines })}
          </span>
        </span>
        <span class="bar">
          <span data-tone={fillTone} style:width="{100 * Math.min(share, 1)}%"></span>
        </span>
      {:else}
        <span class="muted small">{t("overview-no-index")}</span>
      {/if}
    </button>
  </div>
  <div role="cell">
    <button class="findings" onclick={() => open("checks")}>
      {#each levels as [level, tone] (level)}
        <Badge {tone}>{t(`overview-${level}`, { count: summary.findings[level] })}</Badge>
      {:else}
        <span class="muted small">{t("overview-no-findings")}</span>
      {/each}
    </button>
  </div>
  <div role="cell" class="used muted small truncate">
    {project.last_used ? formatAgo(project.last_used) : "—"}
  </div>
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 24px;
    min-height: 53px;
    padding: 0 20px;
    border-bottom: 1px solid var(--border);
  }
  .row:hover {
    background: var(--bg-hover);
  }
  button {
    display: grid;
    align-content: center;
    width: 100%;
    height: 100%;
  }
  strong {
    font-weight: 600;
  }
  .findings {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding-block: 4px;
  }
  .used {
    align-self: center;
  }
  .cut {
    color: var(--danger);
  }
  .bar {
    display: flex;
    gap: 1px;
    height: 5px;
    margin-top: 4px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--bg-pressed);
  }
  .bar > span {
    background: var(--tone);
  }
</style>
