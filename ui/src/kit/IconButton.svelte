<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Button from "./Button.svelte";
  import type { Icon } from "./types";

  let { label, ...rest }: ComponentProps<typeof Button> & { icon: Icon; label: string } = $props();
</script>

<Button variant="ghost" aria-label={label} title={label} {...rest} />
