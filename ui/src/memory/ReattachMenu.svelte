<!-- Chooses the project that gets a stranded folder: the likely one first, then the open one. -->
<script lang="ts">
  import type { StrandedMemory } from "../bindings/StrandedMemory";
  import Menu from "../kit/Menu.svelte";
  import type { MenuItem } from "../kit/menu.svelte";
  import { t } from "../lib/i18n.svelte";
  import { fileName, homePath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import { change } from "./actions";

  let { stranded, ondone }: { stranded: StrandedMemory; ondone?: () => void } = $props();

  function items(): MenuItem[] {
    const { folder: from, suggested } = stranded;
    const done = ondone;
    const known = session.projects
      .filter((project) => project.exists)
      .map((project) => project.root);
    const roots = new Set([suggested, session.mainRoot, ...known].filter((root) => root !== null));
    return [...roots].map((project) => ({
      label: fileName(project),
      hint: project === suggested ? t("memory-reattach-likely") : homePath(project),
      run: async () => (await change({ kind: "reattach", from, project })) && done?.(),
    }));
  }
</script>

<Menu small label={t("memory-reattach")} {items}>{t("memory-reattach")}</Menu>
