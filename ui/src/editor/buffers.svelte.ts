import type { EditorState } from "@codemirror/state";
import { SvelteSet } from "svelte/reactivity";
import type { EditorFile } from "../bindings/EditorFile";
import type { UnsavedText } from "../bindings/UnsavedText";
import { toast, toastError } from "../kit/toast.svelte";
import { call, errorText } from "../lib/call";
import { t } from "../lib/i18n.svelte";
import { isConflict, propose } from "../preview/propose.svelte";

/** How long typed text waits before it is copied or checked. A longer text waits longer. */
export function pauseFor(text: string): number {
  return 150 + text.length / 2000;
}

/** The real paths of the files with typed text that is not saved, from earlier runs too. */
export const unsavedPaths = new SvelteSet<string>();

const buffers = new Map<string, Buffer>();

/** One file's text in the editor. While it differs from the file, a copy is kept on the disk. */
export class Buffer {
  /** The file as it is now. */
  file: EditorFile;
  /** The version that the text was typed over. */
  base: { version: string; text: string };
  text: string;
  /** The selection and undo history, while another file is on show. */
  state: EditorState | undefined;

  readonly path: string;

  #saving = $state(false);
  #reads = 0;
  #timer: number | undefined;
  #kept: Promise<void> = Promise.resolve();

  constructor(path: string, file: EditorFile, unsaved: UnsavedText | null) {
    this.path = path;
    this.file = $state.raw(file);
    this.base = $state.raw(unsaved ? { version: unsaved.version, text: unsaved.base } : file);
    this.text = $state(unsaved?.text ?? file.text);
    this.#follow(file);
  }

  get dirty(): boolean {
    return this.text !== this.base.text;
  }

  /** Whether the file has changed outside while there are unsaved edits. */
  get diverged(): boolean {
    return !this.#saving && this.base.version !== this.file.version;
  }

  get canSave(): boolean {
    return (
      (this.dirty || !this.file.exists) && !this.file.locked && !this.diverged && !this.#saving
    );
  }

  type(text: string): void {
    this.text = text;
    if (this.dirty) unsavedPaths.add(this.file.real_path);
    else unsavedPaths.delete(this.file.real_path);
    // The timer is not restarted, so that steady typing is kept as well.
    this.#timer ??= window.setTimeout(() => this.keep().catch(toastError), pauseFor(text));
  }

  /** Carries on with `text` over the file as it is now. */
  rebase(text: string): void {
    this.base = this.file;
    this.type(text);
  }

  async refresh(): Promise<void> {
    const turn = ++this.#reads;
    const file = await call<EditorFile>("changes_open", { path: this.path });
    if (turn === this.#reads && !this.#saving) this.#follow(file);
  }

  async save(): Promise<void> {
    if (!this.canSave) return;
    const { path, text } = this;
    this.#saving = true;
    try {
      const saved = await propose(
        { changes: { kind: "save", path, version: this.base.version, text } },
        {
          unasked: (preview) => preview.side_effects.every((shift) => shift.after !== "not-loaded"),
          onerror: (error) => isConflict(error) || toastError(error),
        },
      );
      const file = await call<EditorFile>("changes_open", { path });
      this.#reads += 1;
      // More may have been typed meanwhile.
      if (saved && file.text === text) this.base = file;
      this.#follow(file);
      this.type(this.text);
    } finally {
      this.#saving = false;
    }
  }

  /** Brings the kept copy up to date. */
  keep(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const path = this.file.real_path;
    const { version, text: base } = this.base;
    const write = (): Promise<void> =>
      this.dirty
        ? call("changes_keep_unsaved", { unsaved: { path, version, base, text: this.text } })
        : call("changes_forget_unsaved", { path });
    return (this.#kept = this.#kept.then(write, write));
  }

  #follow(file: EditorFile): void {
    this.file = file;
    if (file.version === this.base.version) return;
    if (!this.dirty || file.text === this.text) this.rebase(file.text);
    else if (file.text === this.base.text) this.rebase(this.text);
  }
}

/** Two names for one file share their unsaved text. */
export async function openBuffer(path: string): Promise<Buffer> {
  const known = buffers.get(path);
  if (known?.dirty) return known;
  const file = await call<EditorFile>("changes_open", { path }).catch(async (error: Error) => {
    // Typed text stays within reach when its file can no longer be opened.
    if (!unsavedPaths.has(path)) throw error;
    const locked = { id: "editor-cannot-open", args: { cause: error.message } };
    return { real_path: path, exists: false, text: "", version: "", locked, takes_paths: false };
  });
  const open = buffers.get(file.real_path);
  if (open?.dirty) return open;
  await open?.keep();
  const unsaved = await call<UnsavedText | null>("changes_unsaved", { path: file.real_path });
  const buffer = new Buffer(path, file, unsaved);
  buffers.set(file.real_path, buffer);
  return buffer;
}

let warned = false;

/** Resolves to false if some typed text could not be kept, but only the first time. */
export async function keepAll(): Promise<boolean> {
  try {
    await Promise.all([...buffers.values()].map((buffer) => buffer.keep()));
    return true;
  } catch (error) {
    if (warned) return true;
    warned = true;
    toast(t("editor-not-kept", { cause: errorText(error) }), { tone: "danger" });
    return false;
  }
}
