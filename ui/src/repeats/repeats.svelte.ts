import type { Repeat } from "../bindings/Repeat";
import { call } from "../lib/call";

/** The repeated rules of all projects: one answer for the sidebar, the board and their own screen. */
class Repeats {
  /** Undefined until the first answer. */
  all: Repeat[] | undefined = $state.raw();
  error: Error | null = $state.raw(null);

  #asked = 0;
  #others: Map<string, number> = $derived(
    new Map(
      this.all?.flatMap(({ copies, repositories }) =>
        copies.map(({ spot }) => [`${spot.line}:${spot.path}`, repositories - 1] as const),
      ),
    ),
  );

  /** In how many other repositories this rule, or for no line this memory, stands too. */
  elsewhere(path: string, line: number | null): number {
    return this.#others.get(`${line}:${path}`) ?? 0;
  }

  async read(): Promise<void> {
    const turn = ++this.#asked;
    try {
      const all = await call<Repeat[]>("search_repeats");
      if (turn === this.#asked) [this.all, this.error] = [all, null];
    } catch (error) {
      if (turn === this.#asked) this.error = error as Error;
    }
  }
}

export const repeats = new Repeats();
