import Languages from "@lucide/svelte/icons/languages";
import Monitor from "@lucide/svelte/icons/monitor";
import Moon from "@lucide/svelte/icons/moon";
import Sun from "@lucide/svelte/icons/sun";
import type { MenuAction } from "../kit/menu.svelte";
import { t, word } from "../lib/i18n.svelte";
import { preferences } from "../lib/preferences.svelte";

type Choice = MenuAction & { id: string };

const THEMES = [
  ["system", Monitor],
  ["light", Sun],
  ["dark", Moon],
] as const;

export function themeChoices(): Choice[] {
  return THEMES.map(([theme, icon]) => ({
    id: `theme-${theme}`,
    label: word("app-theme", theme),
    icon,
    checked: preferences.current.theme === theme,
    run: () => preferences.update({ theme }),
  }));
}

export function languageChoices(): Choice[] {
  const choices = [
    [null, t("app-language-system")],
    ["en", t("app-language-english")],
    ["zh-CN", t("app-language-chinese")],
  ] as const;
  return choices.map(([language, label]) => ({
    id: `language-${language ?? "system"}`,
    label,
    icon: Languages,
    checked: preferences.current.language === language,
    run: () => preferences.update({ language }),
  }));
}
