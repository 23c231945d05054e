import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdownKeymap, markdownLanguage } from "@codemirror/lang-markdown";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { t } from "../lib/i18n.svelte";
import { fileName } from "../lib/paths.svelte";
import { importSupport } from "./imports";
import { theme } from "./theme";

/** CodeMirror's own words, by the message that translates each. */
function phrases(): Record<string, string> {
  return {
    Find: t("editor-find"),
    Replace: t("editor-replace-with"),
    next: t("editor-next"),
    previous: t("editor-previous"),
    "match case": t("editor-match-case"),
    regexp: t("editor-regexp"),
    "by word": t("editor-by-word"),
    replace: t("editor-replace"),
    "replace all": t("editor-replace-all"),
    close: t("app-close"),
    "Go to line": t("editor-go-to-line"),
    go: t("editor-go"),
    Completions: t("editor-completions"),
    Diagnostics: t("editor-findings"),
    "No diagnostics": t("editor-no-findings"),
    "Control character": t("editor-control-character"),
  };
}

export function extensions(path: string, locked: boolean): Extension {
  return [
    // A lone carriage return in a file is a character to keep, not a line end.
    EditorState.lineSeparator.of("\n"),
    EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/\r\n?/g, "\n")),
    EditorState.readOnly.of(locked),
    EditorState.phrases.of(phrases()),
    EditorView.contentAttributes.of({ "aria-label": fileName(path), tabindex: "0" }),
    EditorView.lineWrapping,
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    placeholder(t("editor-placeholder")),
    history(),
    search({ top: true }),
    markdownLanguage,
    importSupport(path),
    keymap.of([
      ...markdownKeymap,
      ...searchKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      ...lintKeymap,
    ]),
    theme,
  ];
}
