/** Puts shapes together as SVG: the picture of a grid, and the swatches that its legend shows. */
/** @import {CanonicalRules} from "sudoku-validator" */
/** @import {Feature} from "./features.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Shape, Spot} from "./shapes.js" */
import { html, svg } from "../dom.js";
import { areasOf } from "./features.js";
import { CELL, outline, step } from "./geometry.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Tokens that share a spot shrink to this, to stand side by side. */
const CROWDED = 0.72;

/**
 * The picture, and its box, which reaches past the grid where clues stand outside.
 * Lines and tokens are two layers, so that the cursor can pass between them.
 * @type {(rules: CanonicalRules, features: Feature[]) => {picture: HTMLElement, box: Box}}
 */
export function pictureOf(rules, features) {
  const side = rules.size * CELL;
  const shapes = features.flatMap(({ draw, cells }) => draw?.(cells) ?? []);
  const tokens = placeTokens(shapes);
  const box = around([{ x: 0, y: 0, width: side, height: side }, ...tokens.map((token) => token.box)]);
  const cellLines = Array.from({ length: rules.size - 1 }, (_, i) => `M${(i + 1) * CELL},0V${side}M0,${(i + 1) * CELL}H${side}`);
  // Holes, and not patches of paper, keep lines off the tokens, as the paper may be transparent.
  const holes = tokens.map(({ box }) => svg("rect", { ...box, rx: box.height / 2 }));
  const all = around([box], CELL);
  const lines = svg(
    "svg",
    { viewBox: viewBox(box) },
    ...artOf(shapes.filter((shape) => shape.isGround)),
    svg("mask", { id: "holes", maskUnits: "userSpaceOnUse", ...all }, svg("rect", { ...all, fill: "#fff" }), ...holes),
    svg(
      "g",
      { mask: holes.length > 0 ? "url(#holes)" : undefined },
      svg("path", { class: "cells", d: cellLines.join("") }),
      ...artOf(shapes.filter((shape) => !shape.isGround && !shape.spot)),
      svg("path", { class: "areas", d: areasOf(rules).map((cells) => outline(cells, 0)).join("") }),
    ),
  );
  const top = svg("svg", { class: "tokens", viewBox: viewBox(box) }, ...tokens.map((token) => token.art));
  return { picture: html("div", { class: "picture", "aria-hidden": "true" }, lines, top), box };
}

/** A feature in small: its token if that is all it has, and otherwise its lines on two cells. @param {Feature} feature */
export function swatchOf({ draw, cells }) {
  const own = [draw?.(cells) ?? []].flat();
  const isToken = own.length > 0 && own.every((shape) => shape.spot);
  const shapes = isToken ? own : [draw?.([{ row: 0, col: 0 }, { row: 0, col: 1 }]) ?? []].flat().filter((shape) => !shape.spot);
  const box = isToken ? around([boxAt([0, 0], own[0].spot?.size ?? [0, 0])], 10) : { x: 0, y: 0, width: 2 * CELL, height: CELL };
  const art = shapes.length > 0 ? artOf(shapes) : [svg("circle", { class: "bullet", cx: CELL, cy: CELL / 2, r: 11 })];
  return svg("svg", { class: "swatch", part: "swatch", viewBox: viewBox(box), "aria-hidden": "true" }, ...art);
}

/** @type {(shapes: Shape[]) => {art: SVGElement, box: Box}[]} */
function placeTokens(shapes) {
  /** @type {Map<string, {art: SVGElement[], spot: Spot}[]>} */
  const crowds = new Map();
  for (const { art, spot } of shapes) {
    if (spot) crowds.set(`${spot.at}`, [...(crowds.get(`${spot.at}`) ?? []), { art, spot }]);
  }
  return [...crowds.values()].flatMap((crowd) => {
    const scale = crowd.length > 1 ? CROWDED : 1;
    const pitch = scale * Math.max(...crowd.map(({ spot }) => spot.size[0]));
    crowd.sort((a, b) => (a.spot.lean ?? 0) - (b.spot.lean ?? 0));
    return crowd.map(({ art, spot }, i) => {
      const at = step(spot.at, spot.along ?? [1, 0], (i - (crowd.length - 1) / 2) * pitch);
      return { art: svg("g", { transform: `translate(${at}) scale(${scale})` }, ...art), box: boxAt(at, step([0, 0], spot.size, scale)) };
    });
  });
}

/** @type {(shapes: Shape[]) => SVGElement[]} */
const artOf = (shapes) => shapes.flatMap((shape) => shape.art);

/** @type {(at: Point, size: Point) => Box} */
const boxAt = ([x, y], [width, height]) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @type {(box: Box) => string} */
const viewBox = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;

/** @type {(boxes: Box[], margin?: number) => Box} */
function around(boxes, margin = 0) {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}
