/** What a link's setter drew. Its words only ever become text nodes, and its colours only ever the value of one style. */
/** @import {Drawing} from "sudoku-validator" */
/** @import {Point} from "./geometry.js" */
/** @import {Shape} from "./shapes.js" */
import { svg } from "../dom.js";
import { boxAt, CELL, corner, outline, PAIR, step, stepsOf } from "./geometry.js";
import { stroke } from "./lines.js";
import { cage, path, text } from "./shapes.js";

/** A figure narrower than this is a mark, such as a dot. It lies on top with our own marks, and may hide them. */
const MARK = 0.6;

/** The board makes room for a figure or a text of this many cells at most, so that the grid stays large enough to play. */
const LARGEST = 12;

/** @type {(point: number[]) => Point} */
const scaled = ([x, y]) => [x * CELL, y * CELL];

/** @type {(element: SVGElement, style: Record<string, string | number>) => SVGElement} */
function styled(element, style) {
  Object.assign(element.style, style);
  return element;
}

/** One of our own shapes in a setter's colour, or none if that colour is clear. @type {(shape: Shape, color: string) => Shape[]} */
export function tinted(shape, color) {
  const { art, strand } = shape;
  const opacity = parseInt(color.slice(7) || "ff", 16) / 255;
  // The weave fades a whole line at once, so its parts get the solid colour.
  for (const part of art) styled(part, { color: strand ? color.slice(0, 7) : color });
  return opacity === 0 ? [] : [{ ...shape, strand: strand && { ...strand, kind: strand.kind + color, opacity } }];
}

/** @type {Record<Drawing["shape"], (drawing: any, size: number) => Shape | Shape[]>} */
const SHAPES = { line, area, cage: drawnCage, text: words, ellipse: figure, rectangle: figure, rule: () => [] };

/** False for a shape that is newer than this module. @type {(drawing: Drawing) => boolean} */
export const canDraw = (drawing) => drawing.shape in SHAPES;

/** @type {(drawing: Drawing, size: number) => Shape[]} */
export const shapesOf = (drawing, size) => [SHAPES[drawing.shape](drawing, size)].flat();

/**
 * Lines are one figure if they stand for one clue, or overlap as the parts of a run-on line do.
 * A line that stands for no clue stays out of the weave, since we cannot know where it ends and another begins.
 * @type {(drawing: Drawing & {shape: "line"}) => Shape[]}
 */
function line({ points, color, width, standsFor = [] }) {
  const route = points.map(scaled);
  const ties = [...standsFor.map(({ rule, index }) => rule + index), ...stepsOf(route).map(String)];
  const shape = {
    ...stroke("drawn", route, width * CELL, 1, ties),
    boxes: route.map((point) => boxAt(point, scaled([width, width]))),
  };
  return tinted(standsFor.length > 0 ? shape : { ...shape, strand: undefined }, color);
}

/** @type {(drawing: Drawing & {shape: "cage"}, size: number) => Shape[]} */
function drawnCage({ cells, text: label, color, textColor }, size) {
  return cage(cells, label, size).flatMap((part) => tinted(part, part.layer === "top" ? textColor : color));
}

/** Several colours share each cell as stripes. @type {(drawing: Drawing & {shape: "area"}) => Shape} */
function area({ cells, colors, inset }) {
  const width = CELL / colors.length;
  const stripes = colors.map((fill, i) =>
    styled(
      path("", cells.map((cell) => `M${step(corner(cell), [i, 0], width)}h${width}v${CELL}h-${width}z`).join("")),
      { fill },
    ),
  );
  const rim = svg("path", { class: "paper-rim", d: outline(cells, (inset * CELL) / 2), "stroke-width": inset * CELL });
  return { art: [...stripes, rim], layer: "ground" };
}

/** @type {(drawing: Drawing & {shape: "text"}) => Shape} */
function words({ at, text: content, color, outline: halo, size, angle }) {
  const art = styled(text(content, size * CELL, [0, 0], "drawn-text"), { fill: color, stroke: halo });
  return { ...placed(art, at, [0.6 * size * [...content].length, content ? size : 0], angle), layer: "top" };
}

/** @type {(drawing: Drawing & {shape: "ellipse" | "rectangle"}) => Shape} */
function figure({ shape, at, width, height, angle, fill, outline: rim, outlineWidth }) {
  const box = boxAt([0, 0], scaled([width, height]));
  const form = shape === "ellipse" ? svg(shape, { rx: box.width / 2, ry: box.height / 2 }) : svg("rect", box);
  const art = styled(form, { fill, stroke: rim, strokeWidth: outlineWidth * CELL });
  return { ...placed(art, at, [width, height], angle), layer: Math.max(width, height) < MARK ? "top" : undefined };
}

/** Turns art that is drawn round the origin, and moves it to its place. @type {(art: SVGElement, at: number[], size: Point, angle: number) => Shape} */
function placed(art, at, [width, height], angle) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => Math.abs(ratio((angle * Math.PI) / 180)));
  const extent = [width * cos + height * sin, width * sin + height * cos];
  return {
    art: [svg("g", { transform: `translate(${scaled(at)}) rotate(${angle})` }, art)],
    boxes: [boxAt(scaled(at), scaled(extent.map((length) => Math.min(length, LARGEST))))],
  };
}

/** A line or an area on two cells, for the legend. @type {(drawing: Drawing) => Shape[] | undefined} */
export function sampleOf(drawing) {
  if (drawing.shape === "line")
    return line({
      ...drawing,
      points: [
        [0.5, 0.5],
        [1.5, 0.5],
      ],
    });
  return drawing.shape === "area" ? [area({ ...drawing, cells: PAIR })] : undefined;
}
