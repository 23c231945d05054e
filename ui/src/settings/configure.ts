import type { ConfigureIntent } from "../bindings/ConfigureIntent";
import { propose, type ProposeOptions } from "../preview/propose.svelte";

/** Previews a change of settings. True once it is applied. */
export function configure(intent: ConfigureIntent, options?: ProposeOptions): Promise<boolean> {
  return propose({ configure: intent }, options);
}
