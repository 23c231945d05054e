/** Scrolling starts this near to an edge, and is fastest on the edge itself. */
const ZONE = 44;
const PIXELS_PER_FRAME = 22;

function speed(position: number, start: number, end: number): number {
  const pull = (distance: number): number => Math.max(0, Math.min(1 - distance / ZONE, 1)) ** 2;
  return Math.round((pull(end - position) - pull(position - start)) * PIXELS_PER_FRAME);
}

/**
 * Scrolls the innermost scroller whose edge is near the point, and returns whether any moved.
 * A list goes on scrolling while the pointer is past its end but within its `data-scroll-frame`.
 */
export function scrollNearEdges(x: number, y: number): boolean {
  const under = document.elementFromPoint(x, y);
  const list = under?.closest("[data-scroll-frame]")?.querySelector(".virtual-list");
  for (let box = list ?? under; box; box = box.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(box);
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const { scrollLeft, scrollTop } = box;
    if (/auto|scroll/.test(overflowX)) box.scrollLeft += speed(x, left, right);
    if (/auto|scroll/.test(overflowY)) box.scrollTop += speed(y, top, bottom);
    if (box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop) return true;
  }
  return false;
}
