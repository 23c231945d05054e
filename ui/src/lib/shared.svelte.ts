import { untrack } from "svelte";
import { resource, type Resource } from "./resource.svelte";

/** State whose effects live as long as the window, whichever component first asks for it. */
export function lasting<State>(make: () => State): State {
  let made: State | undefined;
  $effect.root(() => void (made = make()));
  return made as State;
}

/** One resource for many components. It asks only while one of them is on show. */
export class Shared<Value> {
  readonly resource: Resource<Value>;

  #users = $state(0);
  readonly isUsed: boolean = $derived(this.#users > 0);

  constructor(load: () => Promise<Value> | undefined) {
    this.resource = lasting(() => resource(() => (this.isUsed ? load() : undefined)));
  }

  /** Call this while a component initialises. */
  use(): Resource<Value> {
    $effect(() => {
      untrack(() => (this.#users += 1));
      return () => queueMicrotask(() => (this.#users -= 1));
    });
    return this.resource;
  }
}
