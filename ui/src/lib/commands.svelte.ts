import { untrack } from "svelte";
import type { Icon } from "../kit/types";

/** Something that the palette lists, and that a shortcut or a native menu item can run. */
export interface Command {
  id: string;
  title: string;
  run: () => unknown;
  /** Such as "Mod+K". It is bound for as long as the command is registered. */
  keys?: string;
  icon?: Icon;
}

let providers: (() => Command[])[] = $state.raw([]);

/** Offers commands for as long as the calling component lives. */
export function provideCommands(provider: () => Command[]): void {
  $effect(() => {
    providers = [...untrack(() => providers), provider];
    return () => (providers = providers.filter((other) => other !== provider));
  });
}

export function allCommands(): Command[] {
  return providers.flatMap((provider) => provider());
}

export function runCommand(id: string): void {
  allCommands()
    .find((command) => command.id === id)
    ?.run();
}
