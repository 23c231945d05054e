import { untrack } from "svelte";
import { session } from "./session.svelte";

/** A value from the core that follows the disk. Make one with `resource`. */
export class Resource<Value> {
  /** Undefined until the first answer for the current key. */
  value: Value | undefined = $state.raw();
  error: Error | null = $state.raw(null);
  /** True while an answer is awaited, also when an earlier value still shows. */
  loading: boolean = $state(true);

  #attempts = $state(0);

  constructor(load: () => Promise<Value> | undefined, key: () => unknown) {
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
      askedAt = untrack(() => session.revision);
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
      if (!this.loading && session.revision !== askedAt) untrack(() => this.reload());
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
  return new Resource(load, key);
}
