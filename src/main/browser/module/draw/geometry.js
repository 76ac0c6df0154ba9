/** Points and paths. A cell is 100 wide, and the grid's top left corner is the origin. */
/** @import {Cell} from "sudoku-validator" */

/** @typedef {[x: number, y: number]} Point */

export const CELL = 100;

/** @type {Point[]} */
export const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** @type {(cell: Cell) => Point} */
export const centre = ({ row, col }) => [(col + 0.5) * CELL, (row + 0.5) * CELL];

/** @type {(from: Point, way: Point, distance: number) => Point} */
export const step = ([x, y], [wayX, wayY], distance) => [x + wayX * distance, y + wayY * distance];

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
export const shortened = ([first, ...rest], distance) => [step(first, direction(first, rest[0] ?? first), distance), ...rest];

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

/** The border of some cells, drawn `inset` inside their edge. @type {(cells: Cell[], inset: number) => string} */
export function outline(cells, inset) {
  const has = neighbourIn(cells);
  /** @type {(cell: Cell, out: Point, way: Point) => Point} */
  const end = (cell, out, way) => {
    // An edge stops short at an outer corner, and runs on at an inner one.
    const overrun = !has(cell, way) ? -inset : has(cell, step(way, out, 1)) ? inset : 0;
    return step(step(centre(cell), out, CELL / 2 - inset), way, CELL / 2 + overrun);
  };
  const edges = cells.flatMap((cell) =>
    SIDES.filter((out) => !has(cell, out)).map((out) => `M${end(cell, out, across(out))}L${end(cell, out, across(across(across(out))))}`),
  );
  return edges.join("");
}
