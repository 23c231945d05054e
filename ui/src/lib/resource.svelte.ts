import { getAbortSignal, untrack } from "svelte";
import { session } from "./session.svelte";

/** A value from the core that follows the disk. Make one with `resource`. */
export class Resource<Value> {
  /** Undefined until the first answer for the current key. */
  value: Value | undefined = $state.raw();
  error: Error | null = $state.raw(null);
  /** True while an answer is awaited, also when an earlier value still shows. */
  loading: boolean = $state(true);

  #attempts = $state(0);

  constructor(load: () => Promise<Value> | undefined, key: () => unknown, revision: () => number) {
    const currentKey = $derived(key());
    let asked = 0;
    let shown = 0;
    let askedAt = 0;

    $effect.pre(() => {
      void currentKey;
      shown = asked;
      this.value = undefined;
      this.error = null;
    });

    $effect.pre(() => {
      void [currentKey, this.#attempts];
      askedAt = untrack(revision);
      const turn = ++asked;
      const answer = load();
      this.loading = answer !== undefined;
      // An answer shows unless a later one has, so that fast typing cannot starve it.
      const settle = (value: Value | undefined, error: Error | null): void => {
        if (turn <= shown) return;
        shown = turn;
        this.value = value;
        this.error = error;
        this.loading = turn < asked;
      };
      if (!answer) untrack(() => settle(undefined, null));
      answer?.then(
        (value) => settle(value, null),
        (error: Error) => settle(undefined, error),
      );
    });

    // However fast files change, only one question about them is under way at a time.
    $effect.pre(() => {
      if (!this.loading && revision() !== askedAt) untrack(() => this.reload());
    });
  }

  reload(): void {
    this.#attempts += 1;
  }
}

/**
 * Calls `load` now, when state that it reads changes, and when files change. The old value stays
 * on show meanwhile, unless `key` (by default the start folder) has changed. `load` returns
 * undefined when there is nothing to ask. Call this while a component initialises.
 */
export function resource<Value>(
  load: () => Promise<Value> | undefined,
  key: () => unknown = () => session.start,
): Resource<Value> {
  return new Resource(load, key, () => session.revision);
}

/** Resolves when it is the next background question's turn. The first waits for start-up to end. */
let turn: Promise<unknown> = new Promise((done) => setTimeout(done, 600));

/**
 * A resource about projects that are not open, such as a count in the sidebar. Their files are not
 * watched, so it is asked again only after a write, a refresh or a return of the focus. Questions
 * take turns, which leaves a core free for what the user is waiting for.
 */
export function backgroundResource<Value>(
  load: () => Promise<Value>,
  key: () => unknown,
): Resource<Value | undefined> {
  const queue = (): Promise<Value | undefined> => {
    const signal = getAbortSignal();
    const answer = turn.then(() => (signal.aborted ? undefined : load()));
    turn = answer.catch(() => {});
    return answer;
  };
  return new Resource(queue, key, () => session.sweep);
}
