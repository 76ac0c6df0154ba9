/** Keeps lines of one kind apart. They run side by side where they share a step, and one passes over the other where they meet. */
/** @import {Cell} from "sudoku-validator" */
/** @import {Point} from "./geometry.js" */
/** @import {Shape} from "./shapes.js" */
import { svg } from "../dom.js";
import { across, CELL, centre, direction, middle, step, stepsOf, through, towards } from "./geometry.js";
import { append, groupsOf } from "./groups.js";

/**
 * What the weave knows of a shape that is a line.
 * @typedef {object} Strand
 * @property {string} kind
 * @property {Point[]} points
 * @property {number} width
 * @property {number} opacity
 * @property {string[]} ties Lines of one kind that share a tie are parts of one figure, as the branches of a thermometer are.
 *
 * @typedef {{points: Point[], room: number}} Lane Where a line runs, and how wide it may be.
 */

/** The clear space on each side of a line that passes over another. */
const GAP = 8;

/** Each line with gaps needs a mask, and a thousand masks take seconds to paint. More figures than this get no gaps. */
const MOST_WOVEN = 200;

/** The width that lines on the same step share. */
const ROAD = 64;

/** How far a line draws back from the middle of a cell that it shares, as a part of the way to the next cells. */
const RETREAT = 0.2;

/** @type {(lines: Cell[][]) => Lane[]} */
export function lanesOf(lines) {
  const routes = lines.map((cells) => cells.map(centre));
  /** The lines that use each cell and each step. @type {Map<string, Point[][]>} */
  const traffic = new Map();
  for (const route of routes) {
    for (const place of new Set([...route, ...stepsOf(route)].map(String))) append(traffic, place, route);
  }
  const usersOf = (/** @type {Point | Point[]} */ place) => traffic.get(`${place}`) ?? [];
  return routes.map((route) => {
    const steps = stepsOf(route);
    const shifts = steps.map((ends) => {
      const share = (usersOf(ends).indexOf(route) + 0.5) / usersOf(ends).length;
      return step([0, 0], across(direction(ends[0], ends[1])), ROAD * (share - 0.5));
    });
    const points = route.map((point, i) => {
      const inward = middle([route[i - 1], route[i + 1]].filter(Boolean));
      const at = usersOf(point).length > 1 ? towards(point, inward, RETREAT) : point;
      return step(at, middle([shifts[i - 1], shifts[i]].filter(Boolean)), 1);
    });
    return { points, room: Math.max(2, ROAD / Math.max(...steps.map((ends) => usersOf(ends).length)) - GAP) };
  });
}

/**
 * The art of some shapes, bottom first. The parts of a figure fade as one, so that their overlaps are no darker.
 * Gaps are holes in the lower line, and not strokes of paper, so that all else shows through them.
 * @type {(shapes: Shape[]) => SVGElement[]}
 */
export function woven(shapes) {
  const figures = groupsOf(shapes, ({ strand }) => strand?.ties.map((tie) => strand.kind + tie) ?? []);
  const hasGaps = figures.filter(([first]) => first.strand).length <= MOST_WOVEN;
  /** The lines that are done so far, by the places that they pass. @type {Map<string, Strand[]>} */
  const above = new Map();
  const topFirst = figures.reverse().map((figure, i) => {
    const art = figure.flatMap((shape) => shape.art);
    const strands = figure.flatMap((shape) => shape.strand ?? []);
    if (strands.length === 0) return art;
    const group = { opacity: strands[0].opacity };
    if (!hasGaps) return [svg("g", group, ...art)];
    const crossing = new Set(strands.flatMap(placesOf).flatMap((place) => above.get(place) ?? []));
    for (const strand of strands) for (const place of placesOf(strand)) append(above, place, strand);
    return crossing.size === 0
      ? [svg("g", group, ...art)]
      : [gaps(`gaps${i}`, [...crossing]), svg("g", { ...group, mask: `url(#gaps${i})` }, ...art)];
  });
  return topFirst.reverse().flat();
}

/** Lines meet in the middle of a cell, or cross on a corner. Both are multiples of half a cell. @type {(strand: Strand) => string[]} */
const placesOf = ({ kind, points }) =>
  [...points, ...stepsOf(points).map(middle)].map(
    (point) => kind + point.map((value) => Math.round((2 * value) / CELL)),
  );

/** A mask that hides what lies under or close to some lines. @type {(id: string, strands: Strand[]) => SVGElement} */
const gaps = (id, strands) =>
  svg(
    "mask",
    { id, maskUnits: "userSpaceOnUse" },
    svg("rect", { width: "100%", height: "100%", fill: "#fff" }),
    svg("path", {
      class: "line gap",
      d: strands.map(({ points }) => through(points)).join(""),
      "stroke-width": strands[0].width + 2 * GAP,
    }),
  );
