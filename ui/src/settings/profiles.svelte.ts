import type { Profiles } from "../bindings/Profiles";
import { Shared } from "../lib/shared.svelte";
import { toastError } from "../kit/toast.svelte";
import { call } from "../lib/call";
import { navigation } from "../lib/navigation.svelte";
import { session } from "../lib/session.svelte";

export const profiles = new Shared(() => call<Profiles>("evidence_profiles"));

let isSought = $state(false);

/** Goes to the profiles, which are far down the Settings screen. */
export function showProfiles(): void {
  navigation.show("settings");
  isSought = true;
}

/** An attachment for the element that `showProfiles` brings into view. */
export function revealWhenSought(element: Element): void {
  if (!isSought) return;
  isSought = false;
  element.scrollIntoView({ block: "center" });
}

/** Runs a command that changes the profiles, and shows the result everywhere. */
export async function changeProfiles(
  command: string,
  args: Record<string, unknown>,
): Promise<void> {
  await call(command, args);
  profiles.resource.reload();
  await session.sync();
}

/** Null goes back to the environment that Rulescope was started in. */
export function chooseProfile(name: string | null): Promise<void> {
  return changeProfiles("evidence_choose_profile", { name }).catch(toastError);
}
