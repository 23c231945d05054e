import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const markdown = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.strikethrough, textDecoration: "line-through" },
  { tag: [tags.link, tags.url], color: "var(--accent)" },
  { tag: tags.monospace, color: "var(--user)" },
  {
    tag: [tags.processingInstruction, tags.contentSeparator, tags.quote, tags.comment],
    color: "var(--text-muted)",
  },
]);

const control = {
  height: "24px",
  padding: "0 8px",
  border: "1px solid var(--border-strong)",
  borderRadius: "var(--radius-small)",
  background: "var(--bg-raised)",
  color: "var(--text)",
  font: "var(--text-small) var(--font)",
};

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", backgroundColor: "var(--bg)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "12.5px / 20px var(--font-mono)", fontVariantLigatures: "none" },
  ".cm-content": { padding: "10px 12px 10px 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--bg)", color: "var(--text-muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "38px" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--bg-hover)" },
  ".cm-placeholder": { color: "var(--text-muted)" },
  ".cm-import": { color: "var(--accent)", textDecoration: "underline" },
  ".cm-selectionMatch": { backgroundColor: "var(--accent-soft)" },
  ".cm-searchMatch": { backgroundColor: "var(--warning-soft)" },
  ".cm-searchMatch-selected": { outline: "1px solid var(--warning)" },
  ".cm-panels": { zIndex: "1", backgroundColor: "var(--bg-subtle)", color: "var(--text)" },
  ".cm-panels-top": { borderBottom: "1px solid var(--border)" },
  ".cm-panels-bottom": { borderTop: "1px solid var(--border)" },
  ".cm-panel.cm-search": { padding: "6px 28px 6px 16px" },
  ".cm-panel.cm-search label": {
    display: "inline-flex",
    alignItems: "center",
    verticalAlign: "middle",
    fontSize: "var(--text-small)",
  },
  ".cm-panel.cm-search input[type=checkbox]": {
    width: "13px",
    height: "13px",
    margin: "0 5px 0 4px",
    border: "1px solid var(--text-muted)",
    borderRadius: "4px",
    outlineOffset: "1px",
    appearance: "none",
  },
  ".cm-panel.cm-search input:checked": {
    borderColor: "var(--accent)",
    background: "var(--accent)",
    boxShadow: "inset 0 0 0 2px var(--bg-subtle)",
  },
  ".cm-panel.cm-search [name=select]": { display: "none" },
  ".cm-panel.cm-search [name=close]": { top: "8px", right: "12px", fontSize: "16px" },
  ".cm-textfield, .cm-button, .cm-button:active": control,
  ".cm-search .cm-textfield": { width: "150px" },
  ".cm-tooltip": {
    maxWidth: "460px",
    overflow: "hidden",
    border: "1px solid var(--border)",
    borderRadius: "var(--radius)",
    backgroundColor: "var(--bg-raised)",
    boxShadow: "var(--shadow-large)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "var(--text-small) var(--font-mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 10px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--bg-selected)",
    color: "var(--text)",
  },
  ".cm-diagnostic": { padding: "8px 10px", font: "var(--text-base) / 1.45 var(--font)" },
  ".cm-diagnosticAction": { ...control, margin: "6px 6px 0 0" },
  ".cm-diagnosticText": { display: "block" },
});

/** Colours come from the design tokens, so one theme serves light and dark. */
export const theme: Extension = [frame, syntaxHighlighting(markdown)];
