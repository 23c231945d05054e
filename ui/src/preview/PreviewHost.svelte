<!-- Shows the preview of a proposed change, and offers undo and redo everywhere. -->
<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
  import type { Recovery } from "../bindings/Recovery";
  import { toast, toastError } from "../kit/toast.svelte";
  import { call } from "../lib/call";
  import { provideCommands } from "../lib/commands.svelte";
  import { say, t } from "../lib/i18n.svelte";
  import PreviewDialog from "./PreviewDialog.svelte";
  import { proposals, propose } from "./propose.svelte";

  function step(kind: "undo" | "redo"): Promise<boolean> {
    const onerror = (error: Error): void => toast(error.message, { tone: "warning" });
    return propose({ changes: { kind, id: null } }, { onerror });
  }

  provideCommands(() => [
    {
      id: "undo",
      title: t("history-undo-latest"),
      keys: "Mod+Z",
      icon: Undo,
      run: () => step("undo"),
    },
    {
      id: "redo",
      title: t("history-redo-latest"),
      keys: "Mod+Shift+Z",
      icon: Redo,
      run: () => step("redo"),
    },
  ]);

  onMount(() => {
    call<Recovery | null>("changes_recover").then((recovery) => {
      if (!recovery) return;
      toast(say(recovery.message), {
        tone: "warning",
        action: { label: t("app-close"), run: () => {} },
      });
    }, toastError);
  });
</script>

{#if proposals.current?.shown}
  {#key proposals.current}<PreviewDialog proposal={proposals.current} />{/key}
{/if}
