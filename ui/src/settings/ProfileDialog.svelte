<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import type { Profile } from "../bindings/Profile";
  import FormDialog from "../kit/FormDialog.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Select from "../kit/Select.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t, word } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { changeProfiles, chooseProfile } from "./profiles.svelte";

  interface Props {
    /** A new one has no name yet. */
    profile: Profile;
    /** The names of the variables that decide loading. */
    variables: string[];
    onclose: () => void;
  }

  let { profile, variables, onclose }: Props = $props();

  /** It has a field of its own. */
  const USER_FOLDER = "CLAUDE_CONFIG_DIR";

  const original = untrack(() => profile);
  const isNew = original.name === "";

  let name = $state(original.name);
  let folder = $state(homePath(original.user_dir ?? ""));
  let release = $state(original.release ?? "");
  let rows = $state(
    Object.entries(original.vars).map(([key, value]) => ({ key, value: value ?? "" })),
  );

  const unused = $derived(
    variables.filter((key) => key !== USER_FOLDER && !rows.some((row) => row.key === key)),
  );

  async function onsubmit(): Promise<boolean> {
    const vars = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
    await changeProfiles("evidence_save_profile", {
      profile: { name, user_dir: folder, release: null, vars },
      release: release.trim() || null,
      replacing: isNew ? null : original.name,
    });
    if (isNew) await chooseProfile(name.trim());
    return true;
  }
</script>

<FormDialog
  title={t(isNew ? "profile-new-title" : "profile-edit-title")}
  verb={t(isNew ? "profile-save-and-use" : "app-save")}
  {onsubmit}
  {onclose}
>
  <TextField bind:value={name} label={t("profile-name")} name="name" />
  <TextField
    bind:value={folder}
    mono
    label={t("profile-user-dir")}
    hint={t("profile-user-dir-hint")}
    placeholder="~/.claude"
    name="folder"
  />
  <TextField
    bind:value={release}
    label={t("profile-release")}
    hint={t("profile-release-hint")}
    placeholder={session.release.version}
    name="release"
  />
  {#each rows as row (row.key)}
    <div class="variable">
      <TextField bind:value={row.value} mono label={row.key} hint={word("variable", row.key)} />
      <IconButton
        icon={Trash}
        label={t("profile-remove-variable", { name: row.key })}
        onclick={() => (rows = rows.filter(({ key }) => key !== row.key))}
      />
    </div>
  {/each}
  {#key rows.length}
    <Select
      value=""
      label={t("profile-add-variable")}
      options={[
        { value: "", label: t("profile-choose-variable") },
        ...unused.map((key) => ({ value: key, label: key })),
      ]}
      onchange={(key) => key && rows.push({ key, value: "1" })}
    />
  {/key}
</FormDialog>

<style>
  .variable {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px;
  }
</style>
