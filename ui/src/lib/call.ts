import { invoke } from "@tauri-apps/api/core";
import type { Message } from "../bindings/Message";
import { say } from "./i18n.svelte";

/** A command's failure. `id` and `args` are the core's `Message`; `message` is its wording. */
export class CommandError extends Error {
  readonly id: string;
  readonly args: Message["args"];

  constructor(cause: Message) {
    super(say(cause));
    this.id = cause.id;
    this.args = cause.args;
  }
}

/** Runs a Rust command. Argument names are the command's parameters, in camelCase. */
export async function call<Result = void>(
  command: string,
  args: Record<string, unknown> = {},
): Promise<Result> {
  try {
    return await invoke<Result>(command, args);
  } catch (cause) {
    // Tauri's own failures, such as a missing argument, arrive as text.
    throw new CommandError(
      typeof cause === "string" ? { id: "app-unexpected", args: { cause } } : (cause as Message),
    );
  }
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
