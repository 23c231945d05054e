// Dragging with pointer events. HTML5 drag and drop differs between web views, and WebDriver
// cannot drive it.
import { isMac } from "../lib/shortcuts";
import { scrollNearEdges } from "./edge-scroll";

export interface Pointer {
  x: number;
  y: number;
  /** The topmost element under the pointer. */
  element: Element;
  /** Whether the key that turns a move into a copy is held. */
  copy: boolean;
}

/** What letting go here would do. */
export interface Drop {
  hint: string;
  /** Has the attribute `data-drop-active` while the pointer is here. */
  highlight?: HTMLElement;
  run: () => unknown;
}

export interface DragSource {
  label: string;
  /** How many things are dragged, if more than one. */
  count?: number;
  canCopy?: boolean;
  over: (pointer: Pointer) => Drop | null;
  /** Runs after a drop or a cancellation. */
  onend?: () => void;
}

/** The pointer travels this far before a press becomes a drag. */
const THRESHOLD = 5;

class Drag {
  source: DragSource | null = $state.raw(null);
  drop: Drop | null = $state.raw(null);
  x: number = $state(0);
  y: number = $state(0);
  copy: boolean = $state(false);
}

export const drag = new Drag();

/** Call on `pointerdown`. `begin` runs only if the press turns into a drag. */
export function startDrag(press: PointerEvent, begin: () => DragSource | null): void {
  if (press.button !== 0 || drag.source) return;
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  let frame = 0;

  function stop(): void {
    const { source } = drag;
    cancelAnimationFrame(frame);
    show(null);
    drag.source = null;
    source?.onend?.();
  }

  function finish(): void {
    stop();
    // The click that follows the release is still to be swallowed.
    setTimeout(() => listeners.abort());
  }

  function scroll(): void {
    if (scrollNearEdges(drag.x, drag.y)) aim();
    frame = requestAnimationFrame(scroll);
  }

  function move(event: PointerEvent): void {
    const travelled = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (frame === 0 && travelled >= THRESHOLD) {
      drag.source = begin();
      if (!drag.source) return listeners.abort();
      frame = requestAnimationFrame(scroll);
    }
    if (!drag.source) return;
    [drag.x, drag.y] = [event.clientX, event.clientY];
    readCopyKey(event);
  }

  function release(event: PointerEvent): void {
    if (frame === 0) return listeners.abort();
    move(event);
    const { drop } = drag;
    finish();
    drop?.run();
  }

  function key(event: KeyboardEvent): void {
    if (!drag.source) return;
    swallow(event);
    if (event.key === "Escape") stop();
    else readCopyKey(event);
  }

  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", finish, options);
  addEventListener("blur", finish, { signal: listeners.signal });
  addEventListener("keydown", key, options);
  addEventListener("keyup", key, options);
  addEventListener("scroll", aim, options);
  for (const unwanted of ["click", "selectstart", "dragstart"]) {
    addEventListener(unwanted, (event) => frame !== 0 && swallow(event), options);
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function readCopyKey(event: PointerEvent | KeyboardEvent): void {
  // On Linux, a modifier's own key event still has the state from before it.
  const isOwnEvent = event instanceof KeyboardEvent && event.key === (isMac ? "Alt" : "Control");
  const held = isOwnEvent ? event.type === "keydown" : isMac ? event.altKey : event.ctrlKey;
  drag.copy = held && drag.source?.canCopy === true;
  aim();
}

function aim(): void {
  const { source, x, y, copy } = drag;
  if (!source) return;
  show(source.over({ x, y, copy, element: document.elementFromPoint(x, y) ?? document.body }));
}

function show(drop: Drop | null): void {
  if (drop?.highlight !== drag.drop?.highlight) {
    drag.drop?.highlight?.removeAttribute("data-drop-active");
    drop?.highlight?.setAttribute("data-drop-active", "");
  }
  drag.drop = drop;
}
