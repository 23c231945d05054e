<!-- The first screen on a machine with no project to open. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import icon from "../../../icons/icon.svg";
  import type { Scope } from "../bindings/Scope";
  import Button from "../kit/Button.svelte";
  import ScopeChip from "../kit/ScopeChip.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";

  const userFile = $derived(session.snapshot.user_file);
  const scopes: [Scope, string][] = $derived([
    ["user", homePath(userFile)],
    ["project", "CLAUDE.md"],
    ["local", "CLAUDE.local.md"],
    ["auto", "MEMORY.md"],
  ]);
</script>

<div class="welcome">
  <img src={icon} alt="" width="64" height="64" />
  <h1>{t("app-welcome")}</h1>
  <p class="muted">
    {session.projects.length > 0 ? t("app-welcome-none-open") : t("app-welcome-text")}
  </p>
  <div class="actions">
    <Button variant="primary" icon={FolderOpen} onclick={() => session.browse()}>
      {t("app-open-folder")}
    </Button>
    <Button onclick={() => navigation.edit(userFile)}>{t("app-welcome-user-rules")}</Button>
  </div>
  <dl>
    {#each scopes as [scope, file] (scope)}
      <div>
        <dt><ScopeChip {scope} /><code class="truncate">{file}</code></dt>
        <dd class="muted">{word("app-welcome-scope", scope)}</dd>
      </div>
    {/each}
  </dl>
  <p class="muted small">{t("app-welcome-hint")}</p>
</div>

<style>
  .welcome {
    display: grid;
    justify-items: center;
    gap: 10px;
    max-width: 640px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  h1 {
    font-size: 22px;
  }
  .actions {
    display: flex;
    gap: 8px;
    margin: 8px 0 16px;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
    margin-bottom: 8px;
    text-align: left;
  }
  dl div {
    min-width: 0;
    padding: 12px 14px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--bg-subtle);
  }
  dt {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: 6px;
  }
</style>
