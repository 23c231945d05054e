<!-- The count in the sidebar. It is always mounted, so it keeps the list current for everyone. -->
<script lang="ts">
  import Badge from "../kit/Badge.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { session } from "../lib/session.svelte";
  import { repeats } from "./repeats.svelte";

  /** Reading every project gives way to the screen in view. In milliseconds. */
  const PAUSE = 300;

  const isInView = $derived(navigation.screen === "repeats");

  $effect(() => {
    void (isInView ? session.revision : session.sweep);
    const timer = setTimeout(() => repeats.read(), isInView ? 0 : PAUSE);
    return () => clearTimeout(timer);
  });
</script>

{#if repeats.all?.length}<Badge pill>{repeats.all.length}</Badge>{/if}
