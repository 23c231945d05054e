<!-- The profile menu at the foot of the sidebar. It appears once there is a profile. -->
<script lang="ts">
  import UserRound from "@lucide/svelte/icons/user-round";
  import { openMenu } from "../kit/menu.svelte";
  import { provideCommands } from "../lib/commands.svelte";
  import { t } from "../lib/i18n.svelte";
  import SidebarItem from "../sidebar/SidebarItem.svelte";
  import { chooseProfile, profiles, showProfiles } from "./profiles.svelte";

  const read = profiles.use();
  const names = $derived(read.value?.saved.map(({ name }) => name) ?? []);
  const active = $derived(read.value?.active ?? null);

  provideCommands(() =>
    names
      .filter((name) => name !== active)
      .map((name) => ({
        id: `profile-${name}`,
        title: t("profile-switch", { name }),
        icon: UserRound,
        run: () => chooseProfile(name),
      })),
  );

  function open(event: MouseEvent & { currentTarget: HTMLElement }): void {
    openMenu(event.currentTarget, [
      ...[null, ...names].map((name) => ({
        label: name ?? t("profile-none"),
        checked: name === active,
        run: () => chooseProfile(name),
      })),
      "separator",
      { label: t("profile-manage"), run: showProfiles },
    ]);
  }
</script>

{#if names.length > 0}
  <SidebarItem icon={UserRound} aria-haspopup="menu" onclick={open} data-profile>
    <span class="truncate">
      {active === null ? t("profile-none") : t("profile-current", { name: active })}
    </span>
  </SidebarItem>
{/if}
