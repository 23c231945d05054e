<!-- The dialog that the screen has asked for. -->
<script lang="ts">
  import ProjectPicker from "../../drag/ProjectPicker.svelte";
  import { transfer } from "../actions";
  import type { Model } from "../model.svelte";
  import AddForm from "./AddForm.svelte";
  import EditForm from "./EditForm.svelte";
  import MergeForm from "./MergeForm.svelte";
  import RenameForm from "./RenameForm.svelte";
  import Review from "./Review.svelte";
  import StrandedList from "./StrandedList.svelte";

  let { model }: { model: Model } = $props();

  const form = $derived(model.form);

  function onclose(): void {
    model.form = null;
  }
</script>

{#if form?.kind === "add"}
  <AddForm {model} {onclose} />
{:else if form?.kind === "edit"}
  <EditForm row={form.row} {onclose} />
{:else if form?.kind === "rename"}
  <RenameForm {model} row={form.row} {onclose} />
{:else if form?.kind === "merge"}
  <MergeForm {model} rows={form.rows} {onclose} />
{:else if form?.kind === "transfer"}
  <ProjectPicker onpick={transfer.bind(null, form.rows)} {onclose} />
{:else if form?.kind === "stranded"}
  <StrandedList {model} {onclose} />
{:else if form?.kind === "review"}
  <Review {model} {onclose} />
{/if}
