/** The marks of which the rules' pictures are made: on edges, in cells and outside the grid. Their colours are in picture.css. */
/** @import {Cell} from "sudoku-validator" */
/** @import {Box, Point} from "./geometry.js" */
/** @import {Strand} from "./weave.js" */
import { svg } from "../dom.js";
import { same } from "../json.js";
import {
  across,
  boxAt,
  CELL,
  centre,
  chevron,
  corner,
  direction,
  middle,
  neighbourIn,
  outline,
  SIDES,
  step,
  through,
  topLeft,
} from "./geometry.js";

/**
 * @typedef {object} Shape
 * @property {SVGElement[]} art
 * @property {"ground" | "top"} [layer] Under the grid's lines, or over everything. By default it lies between.
 * @property {Strand} [strand] It is a line, which is kept apart from others of its kind.
 * @property {Box[]} [boxes] What it covers, if that may be outside the grid.
 * @property {Spot} [spot] It is a token: its art is drawn round the origin, and put here on top of all lines.
 *
 * @typedef {object} Spot
 * @property {Point} at
 * @property {Point} size What is kept clear of lines.
 * @property {Point} [along] The way in which tokens that share the spot make room for each other.
 * @property {number} [lean] Of the tokens that share the spot, the one with the greatest lean goes furthest that way.
 */

/** @type {(kind: string, d: string) => SVGElement} */
export const path = (kind, d) => svg("path", { class: kind, d });

/** @type {(kind: string, at: Point, r: number) => SVGElement} */
export const circle = (kind, [cx, cy], r) => svg("circle", { class: kind, cx, cy, r });

/** @type {(words: unknown, size: number, at?: Point, kind?: string) => SVGElement} */
export const text = (words, size, [x, y] = [0, 0], kind) =>
  svg("text", { class: kind, x, y: y + size * 0.36, "font-size": size }, String(words));

// ---- Tokens on an edge or a corner ----

/** The radius of a circle of digits on a corner. */
const ROUNDEL = 29;

/** @type {(cells: Cell[], radius: number, ...art: SVGElement[]) => Shape} */
function token(cells, radius, ...art) {
  const points = cells.map(centre);
  const [x, y] = across(direction(points[0], points[1] ?? points[0]));
  return { art, spot: { at: middle(points), size: [2 * radius, 2 * radius], along: [Math.abs(x), Math.abs(y)] } };
}

/** @type {(cells: Cell[], colour: "white" | "black", label?: number) => Shape} */
export function dot(cells, colour, label) {
  const radius = label === undefined ? 12 : 17;
  return token(cells, radius, circle(`dot ${colour}`, [0, 0], radius), text(label ?? "", 25, [0, 0], `on-${colour}`));
}

/** @type {(cells: Cell[], label: string | number) => Shape} */
export const letter = (cells, label) => token(cells, 19, text(label, 34, [0, 0], "letter"));

/** Points from the first cell to the second. @type {(cells: Cell[]) => Shape} */
export function pointer(cells) {
  const way = direction(centre(cells[0]), centre(cells[1]));
  return token(cells, 17, path("line pen", chevron(step([0, 0], way, 8), way, 16, 13)));
}

/** @type {(cells: Cell[], labels: string[]) => Shape} */
export function roundel(cells, labels) {
  const half = labels.length > 2 ? 2 : labels.length;
  const rows = [labels.slice(0, half), labels.slice(half)].map((row) => row.join(" ")).filter(Boolean);
  const size = Math.min(24, 76 / rows[0].length);
  const lines = rows.map((row, i) => text(row, size, [0, (i - (rows.length - 1) / 2) * size * 0.92]));
  return token(cells, ROUNDEL, circle("rim", [0, 0], ROUNDEL), ...lines);
}

// ---- Marks in cells ----

/** @type {(cells: Cell[], kind: string) => Shape} */
export const shade = (cells, kind) => ({
  art: [path(kind, cells.map((cell) => `M${corner(cell)}h${CELL}v${CELL}h-${CELL}z`).join(""))],
  layer: "ground",
});

/** @type {(cells: Cell[], kind: string, inset: number) => Shape} */
export const border = (cells, kind, inset) => ({ art: [path(kind, outline(cells, inset))] });

/** A square in each cell, whose corners may be round enough to make a disc. @type {(cells: Cell[], half: number, rx: number) => Shape} */
export const tiles = (cells, half, rx) => ({
  art: cells
    .map(centre)
    .map(([x, y]) => svg("rect", { class: "tile", x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx })),
});

/** Small print at the foot of each cell. @type {(cells: Cell[], words: string) => Shape} */
export const footnote = (cells, words) => ({
  art: cells.map((cell) => text(words, Math.min(23, 135 / words.length), step(centre(cell), [0, 1], 36), "footnote")),
});

/** Arrowheads at the sides that face other cells of the grid. @type {(cells: Cell[], size: number, outward: boolean) => Shape} */
export function chevrons(cells, size, outward) {
  const has = neighbourIn(cells);
  const inGrid = (/** @type {number} */ index) => index >= 0 && index < size;
  const heads = cells.flatMap((cell) =>
    SIDES.filter((out) => !has(cell, out) && inGrid(cell.col + out[0]) && inGrid(cell.row + out[1])).map((out) =>
      chevron(step(centre(cell), out, outward ? 44 : 34), out, outward ? 9 : -9, 12),
    ),
  );
  return { art: [path("line pen faint", heads.join(""))] };
}

/** A small two-headed arrow at the side of each cell. @type {(cells: Cell[], way: Point) => Shape} */
export function axes(cells, way) {
  const arrows = cells.flatMap((cell) => {
    const at = step(centre(cell), [way[1], way[0]], 38);
    return [1, -1].map(
      (sign) => through([at, step(at, way, 18 * sign)]) + chevron(step(at, way, 18 * sign), way, 6 * sign),
    );
  });
  return { art: [path("line pen faint", arrows.join(""))] };
}

/** Small print keeps its size on the screen as cells shrink, for as long as it leaves room for the digit. @type {(size: number) => number} */
const smallPrint = (size) => CELL * Math.max(0.24, Math.min(0.4, size / 30));

/**
 * A dashed border, which opens for any label in its top left corner. The label is no token, since that would cut the lines that pass it.
 * It moves aside if that corner is one of the `taken` points, which have a roundel.
 * @type {(cells: Cell[], label: string, size: number, taken?: Point[]) => Shape[]}
 */
export function cage(cells, label, size, taken = []) {
  if (!label) return [border(cells, "cage", 10)];
  const height = smallPrint(size) * (label.length > 2 ? 0.85 : 1);
  const width = label.length * height * 0.62;
  const origin = corner(topLeft(cells));
  const indent = taken.some((point) => same(point, origin)) ? ROUNDEL : 0;
  const at = step(origin, [5 + indent + width / 2, 5 + height * 0.38], 1);
  return [
    { art: [path("cage", outline(cells, 10, [Math.min(indent + width, 80), height]))] },
    {
      art: [svg("g", { transform: `translate(${at})` }, text(label, height, [0, 0], "label"))],
      layer: "top",
      boxes: [boxAt(at, [width, height])],
    },
  ];
}

/** A letter in the top right corner of the first of some cells. @type {(cells: Cell[], label: string, size: number) => Shape} */
export function tag(cells, label, size) {
  const height = smallPrint(size) + 3;
  const at = step(corner(topLeft(cells)), [CELL - 5 - height * 0.38, 7 + height * 0.38], 1);
  return { art: [text(label, height, [0, 0], "letter")], spot: { at, size: [height, height], along: [0, 1] } };
}

// ---- Numbers outside the grid ----

/** A token in the margin, one step back from the first cell. @type {(first: Cell, way: Point, size: number, art: SVGElement[]) => Shape} */
function outside(first, way, size, art) {
  const at = step(centre(first), way, -CELL);
  const isBeside = at[1] > 0 && at[1] < size * CELL;
  return { art, spot: { at, size: [66, 66], along: isBeside ? [0, 1] : [1, 0], lean: way[isBeside ? 1 : 0] } };
}

/** The frames that tell the kinds of number outside apart. */
const FRAMES = {
  circle: "M0,-32a32,32 0 1 0 0,64a32,32 0 1 0 0,-64",
  square: "M-28,-28h56v56h-56z",
  house: "M-27,29v-43L0,-32L27,-14v43z",
};

/** Before a row or column. @type {(cells: Cell[], value: number | string, size: number, frame?: keyof FRAMES) => Shape} */
export function heading(cells, value, size, frame) {
  const art = frame ? [path("rim", FRAMES[frame]), text(value, `${value}`.length > 2 ? 26 : 34)] : [text(value, 42)];
  return outside(cells[0], direction(centre(cells[0]), centre(cells[1])), size, art);
}

/** Before a diagonal, with an arrow along it. @type {(cells: Cell[], value: number, size: number) => Shape} */
export function slantedHeading([first, second], value, size) {
  // A corner cell is a whole diagonal, which runs past that corner.
  /** @type {Point} */
  const way = second ? [second.col - first.col, second.row - first.row] : [first.col ? 1 : -1, first.row ? -1 : 1];
  const tip = step([0, 0], way, 40);
  const pointing = path("line pen", through([step([0, 0], way, 21), tip]) + chevron(tip, way, 7));
  return outside(first, way, size, [text(value, 38, step([0, 0], way, -2)), pointing]);
}
