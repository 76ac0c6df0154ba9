/** Points and paths. A cell is 100 wide, and the grid's top left corner is the origin. */
/** @import {Cell} from "sudoku-validator" */

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

export const CELL = 100;

/** Clockwise from the right. @type {Point[]} */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The two cells on which the legend shows a rule. @type {Cell[]} */
export const PAIR = [
  { row: 0, col: 0 },
  { row: 0, col: 1 },
];

/** @type {(cell: Cell) => Point} */
export const corner = ({ row, col }) => [col * CELL, row * CELL];

/** The first in reading order. @type {(cells: Cell[]) => Cell} */
export const topLeft = (cells) => cells.reduce((a, b) => ((a.row - b.row || a.col - b.col) < 0 ? a : b), cells[0]);

/** @type {(cell: Cell) => Point} */
export const centre = ({ row, col }) => [(col + 0.5) * CELL, (row + 0.5) * CELL];

/** @type {(from: Point, way: Point, distance: number) => Point} */
export const step = ([x, y], [wayX, wayY], distance) => [x + wayX * distance, y + wayY * distance];

/** The point that lies some part of the way from one to another. @type {(from: Point, to: Point, part: number) => Point} */
export const towards = (from, to, part) => step(from, step(to, from, -1), part);

/** A quarter turn of a direction. @type {(way: Point) => Point} */
export const across = ([x, y]) => [-y, x];

/** The direction from one point to another, of length 1. @type {(from: Point, to: Point) => Point} */
export function direction([fromX, fromY], [toX, toY]) {
  const length = Math.hypot(toX - fromX, toY - fromY) || 1;
  return [(toX - fromX) / length, (toY - fromY) / length];
}

/** @type {(points: Point[]) => Point} */
export const middle = (points) => points.reduce((sum, point) => step(sum, point, 1 / points.length), [0, 0]);

/** A line through the points. One point alone makes a dot. @type {(points: Point[]) => string} */
export const through = (points) => `M${points.join("L")}h0`;

/** The same line, with its start cut short. @type {(points: Point[], distance: number) => Point[]} */
export const shortened = ([first, ...rest], distance) => [
  step(first, direction(first, rest[0] ?? first), distance),
  ...rest,
];

/** The same line, with both ends cut short. @type {(points: Point[], distance: number) => Point[]} */
export const trimmed = (points, distance) => shortened(shortened(points, distance).reverse(), distance).reverse();

/** The two ends of each step of a line, in an order that is the same whichever way it runs. @type {(points: Point[]) => Point[][]} */
export const stepsOf = (points) =>
  points.slice(1).map((point, i) => [points[i], point].sort((a, b) => a[0] - b[0] || a[1] - b[1]));

/** @type {(middle: Point, size: Point) => Box} */
export const boxAt = ([x, y], [width, height]) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** The two strokes of an arrowhead. @type {(tip: Point, way: Point, length: number, spread?: number) => string} */
export function chevron(tip, way, length, spread = length) {
  const base = step(tip, way, -length);
  return through([step(base, across(way), spread), tip, step(base, across(way), -spread)]);
}

/** Tells whether the cell some steps from a given one is among these. @param {Cell[]} cells */
export function neighbourIn(cells) {
  const names = new Set(cells.map(({ row, col }) => `${row},${col}`));
  return (/** @type {Cell} */ { row, col }, /** @type {Point} */ [x, y]) => names.has(`${row + y},${col + x}`);
}

/**
 * The border of some cells, drawn `inset` inside their edge. `notch` is the width and height that are left open at its top left corner.
 * @type {(cells: Cell[], inset: number, notch?: Point) => string}
 */
export function outline(cells, inset, notch) {
  const has = neighbourIn(cells);
  const first = topLeft(cells);
  /** The end that lies one way along the edge on a cell's side `out`. @type {(cell: Cell, out: Point, way: Point) => Point} */
  const end = (cell, out, way) => {
    const isNotched = cell === first && Math.min(...out) < 0 && Math.min(...way) < 0;
    const shortfall = notch && isNotched ? notch[way[0] ? 0 : 1] : 0;
    // An edge stops short at an outer corner, and runs on at an inner one.
    const overrun = !has(cell, way) ? -inset : has(cell, step(way, out, 1)) ? inset : 0;
    return step(step(centre(cell), out, CELL / 2 - inset), way, CELL / 2 + overrun - shortfall);
  };
  const edges = cells.flatMap((cell) =>
    SIDES.filter((out) => !has(cell, out)).map(
      (out) => `M${end(cell, out, across(out))}L${end(cell, out, step([0, 0], across(out), -1))}`,
    ),
  );
  return edges.join("");
}
