<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Profile } from "../bindings/Profile";
  import Badge from "../kit/Badge.svelte";
  import Button from "../kit/Button.svelte";
  import Menu from "../kit/Menu.svelte";
  import Notice from "../kit/Notice.svelte";
  import { toast, toastError } from "../kit/toast.svelte";
  import { call, errorText } from "../lib/call";
  import { t } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import ProfileDialog from "./ProfileDialog.svelte";
  import { changeProfiles, chooseProfile, profiles, revealWhenSought } from "./profiles.svelte";
  import Section from "./Section.svelte";

  let editing: { profile: Profile; variables: string[] } | null = $state.raw(null);

  const read = profiles.use();
  const saved = $derived(read.value?.saved ?? []);

  /** Without a profile, a new one is made from the variables in use. */
  async function edit(profile?: Profile): Promise<void> {
    const [fresh, variables] = await call<[Profile, string[]]>("evidence_new_profile");
    editing = { profile: profile ?? fresh, variables };
  }

  async function remove(profile: Profile): Promise<void> {
    const restore = (): Promise<void> =>
      changeProfiles("evidence_save_profile", { profile, release: profile.release }).catch(
        toastError,
      );
    await changeProfiles("evidence_remove_profile", { name: profile.name });
    toast(t("profile-removed", { name: profile.name }), {
      action: { label: t("app-undo"), run: restore },
    });
  }

  function describe({ user_dir, release, vars }: Profile): string {
    const variables = Object.entries(vars).map(([name, value]) => `${name}=${value}`);
    return [homePath(user_dir ?? "~/.claude"), release, ...variables].filter(Boolean).join(" · ");
  }
</script>

{#snippet row(name: string | null, about: string, profile?: Profile)}
  <div class="row" data-profile-row={name}>
    <div class="words">
      <strong>{name ?? t("profile-none")}</strong>
      <p class="small muted">{about}</p>
    </div>
    {#if read.value?.active === name}
      <Badge tone="success">{t("profile-active")}</Badge>
    {:else}
      <Button small onclick={() => chooseProfile(name)}>{t("profile-use")}</Button>
    {/if}
    {#if profile}
      <Menu
        small
        label={t("profile-actions", { name })}
        items={[
          { label: t("app-edit"), run: () => edit(profile).catch(toastError) },
          { label: t("app-delete"), danger: true, run: () => remove(profile).catch(toastError) },
        ]}
      />
    {/if}
  </div>
{/snippet}

<Section name="profiles" title={t("profile-title")} text={t("profile-text")}>
  {#if read.error}<div><Notice tone="danger">{errorText(read.error)}</Notice></div>{/if}
  {#if saved.length > 0}{@render row(null, t("profile-none-text"))}{/if}
  {#each saved as profile (profile.name)}
    {@render row(profile.name, describe(profile), profile)}
  {/each}
  <div class="row" {@attach revealWhenSought}>
    <p class="words small muted">
      {t("profile-from-shell")} <code>rulescope settings profile save NAME</code>
    </p>
    <Button small icon={Plus} onclick={() => edit().catch(toastError)}>{t("profile-new")}</Button>
  </div>
</Section>

{#if editing}<ProfileDialog {...editing} onclose={() => (editing = null)} />{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  strong {
    font-weight: 600;
  }
</style>
