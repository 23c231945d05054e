import type { Icon } from "./types";

export interface MenuAction {
  label: string;
  run: () => unknown;
  icon?: Icon;
  /** Muted text after the label. */
  hint?: string;
  /** The shortcut to show, such as "Mod+K". */
  keys?: string;
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
}

export type MenuItem = MenuAction | { heading: string } | "separator";

export interface OpenMenu {
  anchor: HTMLElement | { getBoundingClientRect: () => DOMRect };
  items: MenuItem[];
}

/** The window has one menu at a time, so that a row with a menu costs no more than a button. */
class Menus {
  current: OpenMenu | null = $state.raw(null);
}

export const menus = new Menus();

/** Opens a menu below an element, or at the pointer for a `contextmenu` event. */
export function openMenu(at: HTMLElement | MouseEvent, items: MenuItem[]): void {
  if (at instanceof HTMLElement) {
    menus.current = { anchor: at, items };
    return;
  }
  at.preventDefault();
  const point = new DOMRect(at.clientX, at.clientY);
  menus.current = { anchor: { getBoundingClientRect: () => point }, items };
}
