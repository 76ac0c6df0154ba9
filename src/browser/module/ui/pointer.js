/** Says which cells a mouse, a finger or the focus has chosen. */

/** @typedef {"focus" | "only" | "add" | "toggle" | "cancel"} Choice A choice is cancelled if its finger goes on to scroll the page. */

/** A drag takes a cell only this near to its middle, in cells, so that a diagonal drag takes no neighbours. */
const DRAG_REACH = 0.45;

/** A tap may slide this many pixels, and still be no drag. */
const TAP_SLIDE = 12;

/** @type {(grid: HTMLElement, cells: () => HTMLElement[], onChoice: (cell: number, how: Choice) => void) => void} */
export function watchChoices(grid, cells, onChoice) {
  const cellOf = (/** @type {Event} */ event) => cells().findIndex((cell) => cell === event.target);
  /** The cell that a drag took last, or -1 if there is no drag. */
  let dragged = -1;
  /** Where the pointer came down, until it has left that spot. @type {PointerEvent | undefined} */
  let tap;

  /** @type {(cell: number, how: Choice) => void} */
  function choose(cell, how) {
    if (cell >= 0) onChoice(cell, how);
  }

  grid.addEventListener("focusin", (event) => choose(cellOf(event), "focus"));
  // The browser would give the focus to a cell that has just left the selection.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
  grid.addEventListener("pointerdown", (event) => {
    dragged = event.button === 0 ? cellOf(event) : -1;
    tap = event;
    choose(dragged, event.shiftKey || event.ctrlKey || event.metaKey ? "toggle" : "only");
  });
  grid.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1) dragged = -1;
    if (tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < TAP_SLIDE) return;
    tap = undefined;
    // A finger's events all go to the cell where it came down, so the cell is found by its place.
    const cell = dragged < 0 ? -1 : cells().findIndex((each) => isNear(each, event));
    if (cell >= 0 && cell !== dragged) onChoice((dragged = cell), "add");
  });
  grid.addEventListener("pointercancel", () => choose(dragged, "cancel"));
}

/** @type {(cell: HTMLElement, event: PointerEvent) => boolean} */
function isNear(cell, { clientX, clientY }) {
  const { x, y, width } = cell.getBoundingClientRect();
  return Math.hypot((clientX - x) / width - 0.5, (clientY - y) / width - 0.5) < DRAG_REACH;
}
