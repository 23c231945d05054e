import type { Supposition } from "../bindings/Supposition";
import type { WhatIf } from "../bindings/WhatIf";
import { Shared } from "../lib/shared.svelte";
import { call, errorText } from "../lib/call";
import { session } from "../lib/session.svelte";

const UNTOUCHED: WhatIf = {
  release: null,
  provider: null,
  telemetry: null,
  first_run: null,
  mode: null,
  imports_approved: null,
  start: null,
};

/** Where the switches really stand, and what the supposed ones change. */
export const supposition = new Shared(() => call<Supposition>("evidence_what_if"));

/** The what-if switches. Null leaves a thing as it really is. */
class Switches {
  /** Why the latest change was refused. */
  error: string = $state("");

  #sent: WhatIf = $state.raw(UNTOUCHED);
  #waiting = $state(0);
  #queue: Promise<void> = Promise.resolve();

  /** Loads and a change of project can also end the what-if. */
  readonly current: WhatIf = $derived(
    session.hypothesis || this.#waiting > 0 ? this.#sent : UNTOUCHED,
  );

  /** Changes reach Rust in order, however quickly they are made. */
  change(changes: Partial<WhatIf>): void {
    const before = this.current;
    const wanted = { ...before, ...changes };
    this.#sent = wanted;
    this.#waiting += 1;
    this.#queue = this.#queue.then(async () => {
      try {
        const switches = { ...wanted, release: null };
        await call("evidence_suppose", { switches, release: wanted.release });
        await session.sync();
        this.error = "";
      } catch (error) {
        this.error = errorText(error);
        if (this.#sent === wanted) this.#sent = before;
      }
      this.#waiting -= 1;
    });
  }

  reset(): void {
    this.change(UNTOUCHED);
  }
}

export const switches = new Switches();
