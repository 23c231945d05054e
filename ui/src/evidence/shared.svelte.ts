import { untrack } from "svelte";
import { resource, type Resource } from "../lib/resource.svelte";

/** One resource for many components. It asks only while one of them is on show. */
export class Shared<Value> {
  readonly resource: Resource<Value>;

  #users = $state(0);
  readonly isUsed: boolean = $derived(this.#users > 0);

  constructor(load: () => Promise<Value> | undefined) {
    let made: Resource<Value> | undefined;
    $effect.root(() => void (made = resource(() => (this.isUsed ? load() : undefined))));
    this.resource = made as Resource<Value>;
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
