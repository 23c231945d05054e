import type { HistoryAction } from "../bindings/HistoryAction";
import type { HistoryRecord } from "../bindings/HistoryRecord";
import type { Intent } from "../bindings/Intent";
import type { Message } from "../bindings/Message";
import type { PlanPreview } from "../bindings/PlanPreview";
import { toast, toastError } from "../kit/toast.svelte";
import { call, CommandError } from "../lib/call";
import { say, t } from "../lib/i18n.svelte";
import { session } from "../lib/session.svelte";

export interface ProposeOptions {
  /** Whether this plan may be applied without showing it. One that needs approval never is. */
  unasked?: (preview: PlanPreview) => boolean;
  /** Handles a failure that comes before the preview is on show, in place of a toast. */
  onerror?: (error: Error) => void;
}

/** A plan that takes longer than this shows the dialog while it is still being made. */
const PATIENCE_MS = 250;
const TYPING_PAUSE_MS = 200;

/** Rust keeps only the plan with the highest ticket, also from before the page was reloaded. */
let tickets = Date.now();

/** One intent on its way from the preview to the disk. */
export class Proposal {
  preview: PlanPreview | undefined = $state.raw();
  /** Why the latest intent could not be planned or applied. */
  error: Error | null = $state.raw(null);
  /** The file whose outside change made it necessary to plan again. */
  changedFile: string | null = $state(null);
  /** What the user has typed into the preview. */
  wording: string | null = $state(null);
  approved: boolean = $state(false);
  applying: boolean = $state(false);
  shown: boolean = $state(false);

  readonly canApply: boolean = $derived(
    this.preview !== undefined &&
      !this.error &&
      this.preview.patch === null &&
      (this.preview.files.length > 0 || this.preview.action.kind !== "do") &&
      (this.approved || this.preview.needs_approval.length === 0),
  );

  #intent: Intent;
  #settle: (applied: boolean) => void;
  #ticket = 0;
  #planning: Promise<void> = Promise.resolve();
  #typing: number | undefined;

  constructor(intent: Intent, settle: (applied: boolean) => void) {
    this.#intent = intent;
    this.#settle = settle;
  }

  async begin({ unasked, onerror = toastError }: ProposeOptions): Promise<void> {
    const slow = unasked ? undefined : setTimeout(() => (this.shown = true), PATIENCE_MS);
    await this.plan();
    clearTimeout(slow);
    if (this.preview && this.canApply && unasked?.(this.preview)) {
      await this.#write().catch((error: Error) => (this.error = error));
    }
    if (this.error) {
      this.close(false);
      onerror(this.error);
    }
    this.shown = true;
  }

  /** Plans `intent`, with any typed wording, in place of what is on show. */
  plan(intent: Intent = this.#intent): Promise<void> {
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.#intent = this.#worded(intent);
    const ticket = (this.#ticket = ++tickets);
    const show = (preview: PlanPreview | undefined, error: Error | null): void => {
      if (ticket !== this.#ticket) return;
      this.approved &&= `${preview?.needs_approval}` === `${this.preview?.needs_approval}`;
      [this.preview, this.error] = [preview, error];
    };
    this.#planning = call<PlanPreview>("changes_preview", { intent: this.#intent, ticket }).then(
      (preview) => show(preview, null),
      (error: Error) => show(this.preview, error),
    );
    return this.#planning;
  }

  reword(text: string): void {
    this.wording = text;
    clearTimeout(this.#typing);
    this.#typing = window.setTimeout(() => this.plan(), TYPING_PAUSE_MS);
  }

  async apply(): Promise<void> {
    if (this.applying) return;
    this.applying = true;
    try {
      await (this.#typing === undefined ? this.#planning : this.plan());
      if (this.canApply) await this.#write();
    } catch (error) {
      if (isConflict(error)) {
        await this.plan();
        this.changedFile = String(error.args.path);
      } else this.error = error as Error;
    } finally {
      this.applying = false;
    }
  }

  close(applied: boolean): void {
    clearTimeout(this.#typing);
    if (proposals.current === this) proposals.current = null;
    this.#settle(applied);
  }

  async #write(): Promise<void> {
    const record = await call<HistoryRecord | null>("changes_apply", {
      ticket: this.#ticket,
      approved: this.approved,
    });
    await session.sync();
    this.close(record !== null);
    if (record) announce(record);
  }

  #worded(intent: Intent): Intent {
    const field = this.preview?.offers.wording?.field;
    if (field === undefined || this.wording === null) return intent;
    const [[area, fields]] = Object.entries(intent);
    return { [area]: { ...fields, [field]: this.wording } } as Intent;
  }
}

class Proposals {
  current: Proposal | null = $state.raw(null);
}

export const proposals = new Proposals();

/** Previews `intent` and lets the user apply it. Resolves to whether the files were changed. */
export function propose(intent: Intent, options: ProposeOptions = {}): Promise<boolean> {
  return new Promise((settle) => {
    if (!proposals.current?.applying) proposals.current?.close(false);
    proposals.current = new Proposal(intent, settle);
    void proposals.current.begin(options);
  });
}

export function isConflict(error: unknown): error is CommandError {
  return error instanceof CommandError && error.id === "changes-conflict";
}

export function titleOf({ title, action }: { title: Message; action: HistoryAction }): string {
  return t(`history-title-${action.kind}`, { title: say(title) });
}

function announce(record: HistoryRecord): void {
  const kind = record.action.kind === "undo" ? "redo" : "undo";
  const unasked = (preview: PlanPreview): boolean =>
    preview.notes.every((note) => note.level !== "warning");
  toast(t(`preview-done-${record.action.kind}`, { title: say(record.title) }), {
    tone: "success",
    action: {
      label: t(`history-${kind}`),
      run: () => propose({ changes: { kind, id: record.id } }, { unasked }),
    },
  });
}
