<!-- Markdown that the core has parsed. It holds no HTML, loads no image and leaves for no address. -->
<script lang="ts">
  import type { MarkdownNode } from "../bindings/MarkdownNode";
  import type { MarkdownRole } from "../bindings/MarkdownRole";
  import { t } from "../lib/i18n.svelte";

  interface Props {
    nodes: MarkdownNode[];
    /** Follows a link to a file. Without it, such links are plain words. */
    onfollow?: (path: string) => void;
  }

  let { nodes, onfollow }: Props = $props();

  const TAGS: Partial<Record<MarkdownRole["kind"], string>> = {
    paragraph: "p",
    quote: "blockquote",
    "code-block": "pre",
    item: "li",
    row: "tr",
    cell: "td",
    emphasis: "em",
    strong: "strong",
    struck: "s",
  };
</script>

{#snippet all(list: MarkdownNode[])}
  {#each list as node, at (at)}
    {#if node.kind === "text"}{node.text}{:else if node.kind === "code"}
      <code>{node.text}</code>
    {:else if node.kind === "break"}
      <br />
    {:else if node.kind === "ruler"}
      <hr />
    {:else if node.kind === "task"}
      <span class="task">{node.done ? "☑" : "☐"}</span>
    {:else}
      {@render element(node.role, node.children)}
    {/if}
  {/each}
{/snippet}

{#snippet element(role: MarkdownRole, children: MarkdownNode[])}
  {#if role.kind === "heading"}
    <h3 class={{ minor: role.level > 2 }}>{@render all(children)}</h3>
  {:else if role.kind === "list"}
    <svelte:element this={role.start === null ? "ul" : "ol"} start={role.start}>
      {@render all(children)}
    </svelte:element>
  {:else if role.kind === "table"}
    <table><tbody>{@render all(children)}</tbody></table>
  {:else if role.kind === "link" && role.path && onfollow}
    {const path = $derived(role.path)}
    <button type="button" onclick={() => onfollow(path)}>{@render all(children)}</button>
  {:else if role.kind === "link"}
    <span class="address" title={role.address}>{@render all(children)}</span>
  {:else if role.kind === "image"}
    <span class="muted" title={t("memory-markdown-image", role)}>[{@render all(children)}]</span>
  {:else}
    <svelte:element this={TAGS[role.kind]}>{@render all(children)}</svelte:element>
  {/if}
{/snippet}

<div class="markdown">{@render all(nodes)}</div>

<style>
  .markdown {
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
  :is(.markdown, li, blockquote) > :global(:is(p, h3, ul, ol, pre, table, blockquote, hr)) {
    margin-block: 8px 0;
  }
  :is(.markdown, li, blockquote) > :global(:first-child) {
    margin-top: 0;
  }
  h3 {
    font-size: 14px;
  }
  h3.minor {
    font-size: inherit;
  }
  ul,
  ol {
    padding-left: 22px;
  }
  code,
  pre {
    border-radius: 4px;
    background: var(--bg-sunken);
  }
  code {
    padding: 1px 4px;
  }
  pre {
    padding: 8px 10px;
    white-space: pre-wrap;
  }
  blockquote {
    margin-inline: 0;
    padding-left: 10px;
    border-left: 3px solid var(--border-strong);
    color: var(--text-muted);
  }
  hr {
    border: 0;
    border-top: 1px solid var(--border);
  }
  table {
    border-collapse: collapse;
  }
  tr:first-child {
    font-weight: 600;
  }
  td {
    padding: 3px 8px;
    border: 1px solid var(--border);
  }
  button {
    color: var(--accent);
    text-decoration: underline;
  }
  .address {
    text-decoration: underline dotted;
  }
  .task {
    margin-right: 4px;
  }
</style>
