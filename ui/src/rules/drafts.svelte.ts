// The rule that is being typed. It outlives the screen, so that leaving it drops no text.
import { SvelteMap } from "svelte/reactivity";
import type { Intent } from "../bindings/Intent";
import type { Scope } from "../bindings/Scope";
import { session } from "../lib/session.svelte";
import { propose } from "../preview/propose.svelte";
import { beside, openInEditor, refOf } from "./actions";
import type { Board } from "./board.svelte";
import { textOf, type Item } from "./items";

export class Draft {
  text: string = $state("");
  wantsFocus: boolean = $state(true);

  constructor(
    readonly scope: Scope,
    /** The item that is edited or added below, as it was at the start. */
    readonly origin: Item | null,
    readonly replaces: boolean,
  ) {
    this.text = this.initial;
  }

  get initial(): string {
    return this.origin && this.replaces ? textOf(this.origin) : "";
  }

  get isTyped(): boolean {
    return this.text.trim() !== this.initial.trim();
  }

  type(text: string): void {
    this.text = text;
  }

  focused(): void {
    this.wantsFocus = false;
  }

  /** Where the origin is now. Its line may have moved; if its text changed, it is gone. */
  placeIn(items: Item[]): Item | undefined {
    const { origin } = this;
    if (!origin) return undefined;
    const same = items.filter(
      (item) => item.file.path === origin.file.path && textOf(item) === textOf(origin),
    );
    return same.find(({ key }) => key === origin.key) ?? (same.length === 1 ? same[0] : undefined);
  }
}

const byProject = new SvelteMap<string | null, Draft>();

export function currentDraft(): Draft | undefined {
  return byProject.get(session.start);
}

/** A draft with typed text is not replaced; it gets the focus instead. */
function begin(draft: Draft): void {
  const open = currentDraft();
  if (open?.isTyped) open.wantsFocus = true;
  else byProject.set(session.start, draft);
}

export function beginEdit(item: Item): void {
  if (item.kind === "row" && !item.file.locked) begin(new Draft(item.scope, item, true));
  else openInEditor(item);
}

export function beginAdd(scope: Scope, below?: Item): void {
  const fits = below && scope !== "auto" && !below.file.locked;
  begin(new Draft(scope, fits ? below : null, false));
}

export function discard(board: Board, draft: Draft): void {
  byProject.delete(session.start);
  board.views[draft.scope]?.focus();
}

export async function save(board: Board, draft: Draft, place: Item | undefined): Promise<void> {
  const { text, scope } = draft;
  if (!draft.isTyped) return discard(board, draft);
  const before = board.lanes;
  const to = place ? beside(place, "after") : ({ kind: "scope", scope } as const);
  const intent: Intent =
    place && draft.replaces
      ? { rules: { kind: "edit", rule: refOf(place), text } }
      : { rules: { kind: "add", text, to } };
  if (!(await propose(intent))) {
    draft.wantsFocus = true;
    return;
  }
  discard(board, draft);
  board.follow(text.trim(), scope, before);
}
