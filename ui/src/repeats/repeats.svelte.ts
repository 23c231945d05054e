import type { Repeat } from "../bindings/Repeat";
import type { RepeatSpot } from "../bindings/RepeatSpot";
import { call } from "../lib/call";

/** A line number holds only for one version of its file. */
function keyOf({ path, line, hash }: RepeatSpot): string {
  return line === null ? path : `${line}:${hash}:${path}`;
}

/** The repeated rules of all projects: one answer for the sidebar, the board and their own screen. */
class Repeats {
  /** Undefined until the first answer. */
  all: Repeat[] | undefined = $state.raw();
  error: Error | null = $state.raw(null);

  #requests = 0;
  #others: Map<string, number> = $derived(
    new Map(
      this.all?.flatMap(({ copies, repositories }) =>
        copies.map(({ spot }) => [keyOf(spot), repositories - 1] as const),
      ),
    ),
  );

  /** In how many other repositories this rule, or for no line this memory, stands too. */
  elsewhere(spot: RepeatSpot): number {
    return this.#others.get(keyOf(spot)) ?? 0;
  }

  /** One reading runs at a time; requests that come meanwhile share the next. */
  async read(): Promise<void> {
    if (this.#requests++ > 0) return;
    while (this.#requests > 0) {
      const served = this.#requests;
      try {
        [this.all, this.error] = [await call<Repeat[]>("search_repeats"), null];
      } catch (error) {
        this.error = error as Error;
      }
      this.#requests -= served;
    }
  }
}

export const repeats = new Repeats();
