import type { Preferences } from "../bindings/Preferences";
import { toastError } from "../kit/toast.svelte";
import { call } from "./call";
import { setLanguage, type Language } from "./i18n.svelte";

class PreferenceStore {
  /** Set by `adopt` before the first component mounts. */
  current: Preferences = $state.raw() as unknown as Preferences;
  #systemLanguage: Language = "en";

  async adopt(saved: Preferences, systemLanguage: Language = this.#systemLanguage): Promise<void> {
    this.current = saved;
    this.#systemLanguage = systemLanguage;
    document.documentElement.dataset.theme = saved.theme;
    await setLanguage(saved.language ?? systemLanguage);
  }

  /** Takes effect at once, and is saved for the next start. */
  update(patch: Partial<Preferences>): void {
    void this.adopt({ ...this.current, ...patch });
    call("app_prefer", { patch }).catch(toastError);
  }

  toggle(list: "pinned" | "hidden", root: string): void {
    const roots = this.current[list];
    const toggled = roots.includes(root)
      ? roots.filter((other) => other !== root)
      : [...roots, root];
    this.update({ [list]: toggled });
  }
}

export const preferences = new PreferenceStore();
