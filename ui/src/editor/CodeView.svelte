<!-- CodeMirror, kept in step with a buffer. -->
<script lang="ts">
  import { isolateHistory } from "@codemirror/commands";
  import { openSearchPanel } from "@codemirror/search";
  import { EditorState, StateEffect, type ChangeSpec } from "@codemirror/state";
  import { EditorView } from "@codemirror/view";
  import { onMount, untrack } from "svelte";
  import type { EditorOutline } from "../bindings/EditorOutline";
  import { call } from "../lib/call";
  import { navigation } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";
  import { pauseFor, type Buffer } from "./buffers.svelte";
  import { showFindings } from "./findings";
  import { showImports } from "./imports";
  import { extensions } from "./setup";

  interface Props {
    buffer: Buffer;
    onoutline: (outline: EditorOutline) => void;
  }

  let { buffer, onoutline }: Props = $props();

  let parent: HTMLElement;
  let view: EditorView | undefined = $state.raw();
  /** What the view holds. The buffer's text differs from it when something else has set it. */
  let shown = "";

  const locked = $derived(buffer.file.locked !== null);

  export function find(): void {
    if (view) openSearchPanel(view);
  }

  onMount(() => {
    const own = buffer;
    const state =
      own.state ?? EditorState.create({ doc: own.text, extensions: extensions(own.path, locked) });
    const created = new EditorView({
      state,
      parent,
      dispatchTransactions(transactions, target) {
        target.update(transactions);
        if (transactions.some((made) => made.docChanged))
          own.type((shown = target.state.doc.toString()));
      },
    });
    shown = state.doc.toString();
    view = created;
    return () => {
      own.state = created.state;
      created.destroy();
    };
  });

  $effect(() => {
    view?.dispatch({ effects: StateEffect.reconfigure.of(extensions(buffer.path, locked)) });
  });

  $effect(() => {
    if (!view || buffer.text === shown) return;
    const spec = {
      changes: difference(shown, buffer.text),
      annotations: isolateHistory.of("full"),
    };
    untrack(() => view?.dispatch(spec));
  });

  $effect(() => {
    const line = navigation.file?.line;
    if (!view || !navigation.file) return;
    if (line) {
      const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
    }
    view.focus();
  });

  let inspected = false;
  $effect(() => {
    const [target, { path, text }] = [view, buffer];
    void session.revision;
    if (!target) return;
    let current = true;
    const inspect = async (): Promise<void> => {
      inspected = true;
      const outline = await call<EditorOutline>("changes_outline", { path, text });
      if (!current) return;
      onoutline(outline);
      showImports(target, outline.imports);
      await showFindings(target, buffer, () => current);
    };
    // Marks are an aid, so the editor goes on without them.
    const pause = inspected ? pauseFor(text) : 0;
    const timer = setTimeout(() => inspect().catch(console.warn), pause);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  /** Only the part that differs is replaced, so that the cursor and the scroll position stay. */
  function difference(old: string, next: string): ChangeSpec {
    const most = Math.min(old.length, next.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === next[start]) start += 1;
    while (end < most - start && old[old.length - 1 - end] === next[next.length - 1 - end])
      end += 1;
    return { from: start, to: old.length - end, insert: next.slice(start, next.length - end) };
  }
</script>

<div class="code" bind:this={parent}></div>

<style>
  .code {
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--border);
  }
</style>
