<!-- Asks for another project: the keyboard's way to a drop on the sidebar. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { homePath } from "../lib/paths.svelte";
  import { session } from "../lib/session.svelte";
  import Picker from "../palette/Picker.svelte";

  let { onpick, onclose }: { onpick: (root: string) => unknown; onclose: () => void } = $props();

  const SHOWN = 100;

  let query = $state("");

  const others = $derived(
    session.projects.filter(({ exists, root }) => exists && root !== session.mainRoot),
  );
  const choices = $derived.by(() => {
    // A choice runs after the picker has closed, when its props can no longer be read.
    const pick = onpick;
    return others
      .map(({ name, root }) => ({ name, path: homePath(root), run: () => pick(root) }))
      .filter(({ path }) => path.toLowerCase().includes(query.trim().toLowerCase()))
      .slice(0, SHOWN);
  });
</script>

<Picker
  bind:query
  title={t("board-pick-project")}
  {choices}
  empty={t(others.length > 0 ? "board-pick-nothing" : "board-pick-no-project")}
  {onclose}
>
  {#snippet children({ name, path })}
    <span>{name}</span>
    <span class="truncate mono muted">{path}</span>
  {/snippet}
</Picker>
