<!-- A button that opens a menu: an icon alone, or its children and a chevron. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import type { ComponentProps } from "svelte";
  import Button from "./Button.svelte";
  import IconButton from "./IconButton.svelte";
  import { menus, openMenu, type MenuItem } from "./menu.svelte";

  type Props = ComponentProps<typeof Button> & {
    label: string;
    items: MenuItem[] | (() => MenuItem[]);
  };

  let { label, items, children, ...rest }: Props = $props();

  let opener: HTMLElement | undefined = $state();
  const trigger = $derived({
    "aria-haspopup": "menu" as const,
    "aria-expanded": opener !== undefined && menus.current?.anchor === opener,
    onclick: (event: MouseEvent & { currentTarget: HTMLElement }) => {
      event.stopPropagation();
      opener = event.currentTarget;
      opener.focus();
      openMenu(opener, typeof items === "function" ? items() : items);
    },
  });
</script>

{#if children}
  <Button title={label} {...trigger} {...rest}>
    {@render children()}<ChevronDown size={13} />
  </Button>
{:else}
  <IconButton {label} {...trigger} {...rest} icon={rest.icon ?? Ellipsis} />
{/if}
