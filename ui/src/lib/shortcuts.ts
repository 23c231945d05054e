/** Keys are written as "Mod+Shift+Z", where Mod is ⌘ on macOS and Ctrl elsewhere. */
export type Bindings = Record<string, (event: KeyboardEvent) => unknown>;

export const isMac: boolean = navigator.userAgent.includes("Mac");

/** Safari ends a composition before it sends the key that ended it, which then has code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function isTyping(event: Event): boolean {
  const fields =
    "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable=true]";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

export function isModalOpen(): boolean {
  return document.querySelector("[role=dialog], [role=menu]") !== null;
}

export function matches(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split("+");
  const key = parts.pop() ?? "";
  const pressed = event.key === " " ? "Space" : event.key;
  // Which symbols need Shift differs between keyboard layouts.
  const isSymbol = /^[^a-z]$/i.test(key);
  return (
    !isComposing(event) &&
    pressed.toLowerCase() === key.toLowerCase() &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes("Mod") &&
    event.altKey === parts.includes("Alt") &&
    (isSymbol || event.shiftKey === parts.includes("Shift"))
  );
}

/** A `keydown` handler. A binding that returns `false` leaves the key to others. */
export function onKeys(bindings: Bindings): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.defaultPrevented) return;
    const found = Object.entries(bindings).find(([keys]) => matches(event, keys));
    if (found && found[1](event) !== false) event.preventDefault();
  };
}

/**
 * A `keydown` handler for `<svelte:window>`. It rests while a dialog or menu is open, and leaves
 * a text field its plain keys and its editing shortcuts.
 */
export function onWindowKeys(bindings: Bindings): (event: KeyboardEvent) => void {
  const handle = onKeys(bindings);
  return (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !/^[acvxyz]$/i.test(event.key);
    if (isTyping(event) && !isCommand && !/^F\d/.test(event.key)) return;
    if (!isModalOpen()) handle(event);
  };
}

const KEY_NAMES: Record<string, string> = {
  Enter: "↵",
  Escape: "Esc",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ...(isMac ? { Mod: "⌘", Alt: "⌥", Shift: "⇧" } : { Mod: "Ctrl" }),
};

export function describeKeys(keys: string): string {
  return keys
    .split("+")
    .map((key) => KEY_NAMES[key] ?? key)
    .join(isMac ? "" : " ");
}
