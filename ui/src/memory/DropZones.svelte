<!-- The scopes that a dragged memory can be promoted to. -->
<script lang="ts">
  import { scopeTone } from "../kit/types";
  import { t, word } from "../lib/i18n.svelte";
  import { RULE_SCOPES } from "../rules/scopes";
</script>

<div class="zones">
  <h2>{t("memory-promote-heading")}</h2>
  {#each RULE_SCOPES as scope (scope)}
    <div class="zone" data-drop-scope={scope} data-tone={scopeTone(scope)}>
      <strong>{word("scope", scope)}</strong>
      <span class="muted">{word("memory-audience", scope)}</span>
    </div>
  {/each}
</div>

<style>
  .zones {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    padding: 16px 20px 20px;
  }
  .zone {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    border: 2px dashed var(--tone);
    border-radius: 10px;
  }
  .zone:global([data-drop-active]) {
    border-style: solid;
    outline: none;
    background: var(--tone-soft);
  }
  strong {
    color: var(--tone);
    font-size: 15px;
  }
</style>
