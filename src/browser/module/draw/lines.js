/** The shapes of the clues that are lines. Each differs from the others in width, pattern or ends, and not in colour alone. */
/** @import {Cell} from "sudoku-validator" */
/** @import {Point} from "./geometry.js" */
/** @import {Shape} from "./shapes.js" */
/** @import {Lane} from "./weave.js" */
import { svg } from "../dom.js";
import {
  CELL,
  centre,
  chevron,
  direction,
  outline,
  shortened,
  SIDES,
  step,
  through,
  topLeft,
  trimmed,
} from "./geometry.js";
import { circle, path } from "./shapes.js";

const RING = 40;

/** @type {(kind: string, points: Point[], width: number, opacity: number, ties: string[], ...more: SVGElement[]) => Shape} */
export const stroke = (kind, points, width, opacity, ties, ...more) => ({
  art: [svg("g", { class: kind }, svg("path", { class: "line", d: through(points), "stroke-width": width }), ...more)],
  strand: { kind, points, width, opacity, ties },
});

/** @type {(lane: Lane, kind: string, width: number, opacity: number) => Shape} */
export const plain = ({ points, room }, kind, width, opacity) =>
  stroke(kind, points, Math.min(width, room), opacity, []);

/** A pale line with a pattern along its middle. @type {(lane: Lane, kind: string, opacity?: number) => Shape} */
export const ribbon = ({ points, room }, kind, opacity = 0.75) =>
  stroke(`ribbon ${kind}`, points, Math.min(22, room), opacity, [], path("line core", through(points)));

/** Those that share a bulb or a tip make one figure. @type {(cells: Cell[], isHollow: boolean) => Shape} */
export function thermometer(cells, isHollow) {
  const points = cells.map(centre);
  const bulb = isHollow ? circle("hollow", points[0], RING - 6) : circle("solid", points[0], RING);
  return stroke(
    "thermometer",
    shortened(points, isHollow ? RING + 1 : 0),
    26,
    0.22,
    [points[0], points[points.length - 1]].map(String),
    bulb,
  );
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
  return stroke(
    "arrow",
    [...points, tip],
    4,
    0.5,
    [`${centre(bulb[0])}`],
    pill(bulb),
    path("line thin", chevron(tip, way, 17, 15)),
  );
}

/** @type {(cells: Cell[]) => SVGElement} */
function pill(cells) {
  const isStraight = cells.every(({ row }) => row === cells[0].row) || cells.every(({ col }) => col === cells[0].col);
  if (!isStraight) return path("line thin", outline(cells, CELL / 2 - RING));
  const [x, y] = centre(topLeft(cells));
  const [width, height] = [0, 1].map(
    (axis) => Math.max(...cells.map((cell) => centre(cell)[axis])) - [x, y][axis] + 2 * RING,
  );
  return svg("rect", { class: "line thin", x: x - RING, y: y - RING, width, height, rx: RING });
}

/** The mark at a line's end, given the way in which the line arrives. @typedef {(at: Point, way: Point) => SVGElement[]} End */

/** @type {End} */
export const ring = (at) => [circle("line thin end", at, RING)];

/** @type {End} */
export const ringWithArrowhead = (at, way) => [
  ...ring(at, way),
  path("line thin", chevron(step(at, way, -RING - 2), way, 13)),
];

/** @type {End} */
export const diamond = (at) => [path("line thin end", `${through(SIDES.map((side) => step(at, side, RING + 6)))}z`)];

/** A line with a mark at each end. Lines that share an end make one figure. @type {(cells: Cell[], kind: string, width: number, end: End) => Shape} */
export function dumbbell(cells, kind, width, end) {
  const points = cells.map(centre);
  const ends = [points, [...points].reverse()];
  const marks = ends.flatMap(([last, before]) => end(last, direction(before, last)));
  return stroke(
    `dumbbell ${kind}`,
    trimmed(points, RING),
    width,
    0.5,
    ends.map(([last]) => `${last}`),
    ...marks,
  );
}

/** A unit from corner to corner. @type {(cells: Cell[]) => Shape} */
export const diagonal = (cells) => ({
  art: [path("diagonal", through(trimmed(cells.map(centre), -CELL * Math.SQRT1_2)))],
});
