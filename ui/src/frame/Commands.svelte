<!-- The window's own commands, and the keys and native menu items that run any command. -->
<script lang="ts">
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import Search from "@lucide/svelte/icons/search";
  import { call } from "../lib/call";
  import { allCommands, provideCommands, runCommand } from "../lib/commands.svelte";
  import { onEvent } from "../lib/events";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation, SCREEN_KEYS, type Screen } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";
  import { isModalOpen, onWindowKeys } from "../lib/shortcuts";
  import { languageChoices, themeChoices } from "./appearance";

  provideCommands(() => [
    {
      id: "search",
      title: t("app-search"),
      keys: "Mod+K",
      icon: Search,
      run: () => (navigation.paletteOpen = true),
    },
    {
      id: "open-folder",
      title: t("app-open-folder"),
      keys: "Mod+O",
      icon: FolderOpen,
      run: () => session.browse(),
    },
    {
      id: "refresh",
      title: t("app-refresh"),
      keys: "Mod+R",
      icon: RefreshCw,
      run: () => call("app_refresh"),
    },
    {
      id: "what-if",
      title: t("app-what-if"),
      icon: FlaskConical,
      run: () => navigation.showWhatIf(),
    },
    ...Object.entries(SCREEN_KEYS).map(([screen, keys]) => ({
      id: `show-${screen}`,
      title: t("app-go-to", { screen: word("app-screen", screen) }),
      keys,
      run: () => navigation.show(screen as Screen),
    })),
    ...themeChoices().map((choice) => ({
      ...choice,
      title: t("app-use-theme", { theme: choice.label }),
    })),
    ...languageChoices().map((choice) => ({
      ...choice,
      title: t("app-use-language", { language: choice.label }),
    })),
  ]);

  const handleKeys = $derived(
    onWindowKeys(
      Object.fromEntries(
        allCommands().flatMap(({ keys, run }) => (keys ? [[keys, () => run()]] : [])),
      ),
    ),
  );

  // A native menu must not pull the project out from under a dialog.
  onEvent<string>(
    "command",
    (id) => (!isModalOpen() || /^(theme|language)-/.test(id)) && runCommand(id),
  );
</script>

<svelte:window onkeydown={handleKeys} />
