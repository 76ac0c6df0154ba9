/** The shapes of which every rule's picture is made. Their colours are in picture.css. */
/** @import {Cell} from "sudoku-validator" */
/** @import {Point} from "./geometry.js" */
import { svg } from "../dom.js";
import { across, CELL, centre, chevron, direction, middle, neighbourIn, outline, shortened, SIDES, step, through } from "./geometry.js";

/**
 * @typedef {object} Shape
 * @property {SVGElement[]} art
 * @property {boolean} [isGround] It lies under everything else.
 * @property {Spot} [spot] It is a token: its art is drawn round the origin, and put here on top of all lines.
 *
 * @typedef {object} Spot
 * @property {Point} at
 * @property {Point} size What is kept clear of lines.
 * @property {Point} [along] The way in which tokens that share the spot make room for each other.
 * @property {number} [lean] Which of them goes furthest that way.
 */

const RING = 40;

/** @type {(kind: string, d: string) => SVGElement} */
const path = (kind, d) => svg("path", { class: kind, d });

/** @type {(kind: string, at: Point, r: number) => SVGElement} */
const circle = (kind, [cx, cy], r) => svg("circle", { class: kind, cx, cy, r });

/** @type {(words: unknown, size: number, at?: Point, kind?: string) => SVGElement} */
const text = (words, size, [x, y] = [0, 0], kind) => svg("text", { class: kind, x, y: y + size * 0.36, "font-size": size }, String(words));

/** @type {(cell: Cell) => Point} */
const corner = ({ row, col }) => [col * CELL, row * CELL];

/** @type {(cells: Cell[]) => Cell} */
const topLeft = (cells) => cells.reduce((a, b) => ((a.row - b.row || a.col - b.col) < 0 ? a : b));

/** @type {(cells: Cell[]) => boolean} */
const isStraight = (cells) => cells.every(({ row }) => row === cells[0].row) || cells.every(({ col }) => col === cells[0].col);

// ---- Lines ----

/** @type {(cells: Cell[], kind: string) => Shape} */
export const line = (cells, kind) => ({ art: [path(`line ${kind}`, through(cells.map(centre)))] });

/** A pale line with a pattern along its middle. @type {(cells: Cell[], kind: string) => Shape} */
export const ribbon = (cells, kind) => ({ art: ["band", "core"].flatMap((layer) => line(cells, `${kind} ${layer}`).art) });

/** @type {(cells: Cell[], isHollow: boolean) => Shape} */
export function thermometer(cells, isHollow) {
  const points = cells.map(centre);
  const bulb = isHollow ? circle("hollow", points[0], RING - 6) : circle("solid", points[0], RING);
  return { art: [svg("g", { class: "thermometer" }, bulb, path("line", through(shortened(points, isHollow ? RING + 1 : 0))))] };
}

/** @type {(bulb: Cell[], shaft: Cell[]) => Shape} */
export function arrow(bulb, shaft) {
  const [x, y] = centre(shaft[0]);
  const distance = (/** @type {Point} */ point) => Math.hypot(point[0] - x, point[1] - y);
  const [start] = bulb.map(centre).sort((a, b) => distance(a) - distance(b));
  const points = shortened([start, ...shaft.map(centre)], RING);
  const [before, last] = points.slice(-2);
  const way = direction(before, last);
  const tip = step(last, way, 14);
  return { art: [pill(bulb), path("line thin", through([...points, tip]) + chevron(tip, way, 17, 15))] };
}

/** @type {(cells: Cell[]) => SVGElement} */
function pill(cells) {
  if (!isStraight(cells)) return path("line thin", outline(cells, CELL / 2 - RING));
  const [x, y] = centre(topLeft(cells));
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => centre(cell)[axis])) - [x, y][axis] + 2 * RING);
  return svg("rect", { class: "line thin", x: x - RING, y: y - RING, width, height, rx: RING });
}

/** A line with a ring at each end. @type {(cells: Cell[]) => Shape} */
export function dumbbell(cells) {
  const points = cells.map(centre);
  const rings = [points[0], points[points.length - 1]].map((end) => circle("line thin ends", end, RING));
  return { art: [path("line between", through(shortened(shortened(points, RING).reverse(), RING))), ...rings] };
}

/** A unit from corner to corner. @type {(cells: Cell[]) => Shape} */
export function diagonal(cells) {
  const past = -CELL * Math.SQRT1_2;
  return { art: [path("diagonal", through(shortened(shortened(cells.map(centre), past).reverse(), past)))] };
}

// ---- Tokens on an edge or a corner ----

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
  return token(cells, 29, circle("rim", [0, 0], 29), ...lines);
}

// ---- Marks in cells ----

/** @type {(cells: Cell[], kind: string) => Shape} */
export const shade = (cells, kind) => ({
  art: [path(kind, cells.map((cell) => `M${corner(cell)}h${CELL}v${CELL}h-${CELL}z`).join(""))],
  isGround: true,
});

/** @type {(cells: Cell[], kind: string, inset: number) => Shape} */
export const border = (cells, kind, inset) => ({ art: [path(kind, outline(cells, inset))] });

/** A square in each cell, whose corners may be round enough to make a disc. @type {(cells: Cell[], half: number, rx: number) => Shape} */
export const tiles = (cells, half, rx) => ({
  art: cells.map(centre).map(([x, y]) => svg("rect", { class: "tile", x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx })),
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

/** A label in the top left corner of some cells. @type {(cells: Cell[], label: string, size: number) => Shape} */
export function cornerLabel(cells, label, size) {
  const width = label.length * size * 0.62;
  const at = step(corner(topLeft(cells)), [7 + width / 2, 7 + size * 0.38], 1);
  return { art: [text(label, size, [0, 0], "label")], spot: { at, size: [width + 8, size + 4] } };
}

/** A letter in the top right corner of the first of some cells. @type {(cells: Cell[], label: string) => Shape} */
export const tag = (cells, label) => ({
  art: [text(label, 25)],
  spot: { at: step(corner(topLeft(cells)), [83, 22], 1), size: [22, 22], along: [0, 1] },
});

// ---- Numbers outside the grid ----

/** A token in the margin, one step back from the first cell. @type {(first: Cell, way: Point, size: number, art: SVGElement[]) => Shape} */
function outside(first, way, size, art) {
  const at = step(centre(first), way, -CELL);
  const isBeside = at[1] > 0 && at[1] < size * CELL;
  return { art, spot: { at, size: [66, 66], along: isBeside ? [0, 1] : [1, 0], lean: way[isBeside ? 1 : 0] } };
}

/** Before a row or column. @type {(cells: Cell[], value: number, size: number, isRinged: boolean) => Shape} */
export function heading(cells, value, size, isRinged) {
  const art = isRinged ? [circle("rim", [0, 0], 32), text(value, value > 99 ? 26 : 34)] : [text(value, 42)];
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
