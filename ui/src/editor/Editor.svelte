<!-- Opens the file that `navigation.file` names, with its loading and error states. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { onDestroy, untrack } from "svelte";
  import ErrorState from "../kit/ErrorState.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Loading from "../kit/Loading.svelte";
  import { t } from "../lib/i18n.svelte";
  import { navigation } from "../lib/navigation.svelte";
  import { openBuffer } from "./buffers.svelte";
  import FileEditor from "./FileEditor.svelte";

  const opener = document.activeElement as HTMLElement | null;

  let attempts = $state(0);

  const path = $derived(navigation.file?.path);
  const opening = $derived.by(() => {
    const wanted = path;
    void attempts;
    return wanted === undefined ? undefined : untrack(() => openBuffer(wanted));
  });

  function close(): void {
    navigation.file = null;
  }

  onDestroy(() => opener?.focus());
</script>

{#snippet bar()}
  <div class="bar"><IconButton icon={X} label={t("app-close")} onclick={close} /></div>
{/snippet}

{#await opening}
  {@render bar()}
  <Loading />
{:then buffer}
  {#if buffer}{#key buffer}<FileEditor {buffer} onclose={close} />{/key}{/if}
{:catch error}
  {@render bar()}
  <ErrorState {error} retry={() => (attempts += 1)} />
{/await}

<style>
  .bar {
    display: flex;
    justify-content: flex-end;
    padding: 10px 12px;
  }
</style>
