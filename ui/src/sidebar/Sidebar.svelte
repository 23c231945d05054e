<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import Search from "@lucide/svelte/icons/search";
  import Settings from "@lucide/svelte/icons/settings";
  import SunMoon from "@lucide/svelte/icons/sun-moon";
  import { languageChoices, themeChoices } from "../frame/appearance";
  import { parts } from "../frame/parts";
  import Kbd from "../kit/Kbd.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Menu from "../kit/Menu.svelte";
  import type { MenuItem } from "../kit/menu.svelte";
  import type { Icon } from "../kit/types";
  import { t, word } from "../lib/i18n.svelte";
  import { navigation, type Screen } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";
  import ProjectList from "./ProjectList.svelte";
  import SidebarItem from "./SidebarItem.svelte";

  function appearanceItems(): MenuItem[] {
    return [
      { heading: t("app-theme") },
      ...themeChoices(),
      "separator",
      { heading: t("app-language") },
      ...languageChoices(),
    ];
  }
</script>

{#snippet link(screen: Screen, icon: Icon)}
  <SidebarItem
    {icon}
    current={navigation.screen === screen}
    data-go={screen}
    onclick={() => navigation.show(screen)}
  >
    <span class="name truncate">{word("app-screen", screen)}</span>
    {#if screen === "repeats"}<Lazy load={parts.repeatsCount} />{/if}
  </SidebarItem>
{/snippet}

<nav aria-label={t("app-sidebar")}>
  <div class="top">
    <button class="search control muted" onclick={() => (navigation.paletteOpen = true)}>
      <Search size={14} /><span class="name truncate">{t("app-search-short")}</span><Kbd
        keys="Mod+K"
      />
    </button>
    {@render link("overview", LayoutGrid)}
    {@render link("repeats", Copy)}
  </div>
  <ProjectList />
  <div class="foot">
    <SidebarItem icon={FolderPlus} onclick={() => session.browse()}>
      {t("app-open-folder")}
    </SidebarItem>
    <Lazy load={parts.profileSwitcher} />
    <div class="pair">
      {@render link("settings", Settings)}
      <Menu icon={SunMoon} label={t("app-appearance")} items={appearanceItems} />
    </div>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    background: var(--bg-sunken);
  }
  .top,
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
  }
  .top {
    padding: 13px 10px 0;
  }
  .foot {
    padding: 8px 10px;
    border-top: 1px solid var(--border);
  }
  .search {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 30px;
    margin-bottom: 9px;
    padding: 0 6px 0 8px;
  }
  .name {
    flex: 1;
  }
  .pair {
    display: flex;
    align-items: center;
    gap: 2px;
  }
</style>
