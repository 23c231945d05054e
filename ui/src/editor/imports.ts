import {
  autocompletion,
  completionKeymap,
  completionStatus,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { Prec, StateEffect, StateField, type Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  type DecorationSet,
  type KeyBinding,
} from "@codemirror/view";
import type { ImportMark } from "../bindings/ImportMark";
import { call } from "../lib/call";
import { navigation } from "../lib/navigation.svelte";
import { homePath } from "../lib/paths.svelte";

const setMarks = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function showImports(view: EditorView, imports: ImportMark[]): void {
  const ranges = imports.map(({ from, to, target }) =>
    Decoration.mark({ class: "cm-import", attributes: { title: homePath(target) }, target }).range(
      from,
      to,
    ),
  );
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
}

/** Opens the import at `position`, if there is one. */
function follow(view: EditorView, position: number | null): boolean {
  let target: string | undefined;
  if (position !== null) {
    view.state.field(marks).between(position, position, (_from, _to, mark) => {
      target = (mark.spec as ImportMark).target;
    });
  }
  if (target) navigation.edit(target);
  return target !== undefined;
}

function completer(path: string): CompletionSource {
  return async (context) => {
    const mention = context.matchBefore(/(?:^|\s)@(?:\\ |\S)*/);
    if (!mention) return null;
    const typed = mention.text.slice(mention.text.indexOf("@") + 1);
    const found = await call<string[]>("changes_complete", { path, typed });
    return { from: mention.to - typed.length, options: found.map((label) => ({ label })) };
  };
}

/** Escape is the list's only while it shows, not while the core is still being asked. */
const listKeys: KeyBinding[] = completionKeymap.map((binding) =>
  binding.key === "Escape"
    ? {
        ...binding,
        run: (view) => completionStatus(view.state) === "active" && !!binding.run?.(view),
      }
    : binding,
);

/** Completion after `@`, and Mod+click or Mod+Enter to open an import. */
export function importSupport(path: string): Extension {
  return [
    marks,
    autocompletion({
      override: [completer(path)],
      icons: false,
      defaultKeymap: false,
      activateOnCompletion: ({ label }) => label.endsWith("/"),
    }),
    Prec.highest(keymap.of(listKeys)),
    keymap.of([{ key: "Mod-Enter", run: (view) => follow(view, view.state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && follow(view, view.posAtCoords(event)),
    }),
  ];
}
