import { listen } from "@tauri-apps/api/event";
import { onMount } from "svelte";

/**
 * Listens to an event from Rust for as long as the calling component lives. With `catchUp`, the
 * handler also runs once listening has begun, in place of any event that came before.
 */
export function onEvent<Payload = void>(
  name: string,
  handle: (payload: Payload) => unknown,
  { catchUp = false } = {},
): void {
  onMount(() => {
    const listening = listen<Payload>(name, (event) => handle(event.payload));
    if (catchUp) void listening.then(() => handle(undefined as Payload));
    return () => void listening.then((stop) => stop());
  });
}

type CloseGuard = () => boolean | Promise<boolean>;

const closeGuards = new Set<CloseGuard>();

/** Runs before the window closes. It stays open if the guard answers false. */
export function onClosing(guard: CloseGuard): void {
  onMount(() => {
    closeGuards.add(guard);
    return () => closeGuards.delete(guard);
  });
}

export async function mayClose(): Promise<boolean> {
  for (const guard of closeGuards) if (!(await guard())) return false;
  return true;
}
