/** Puts shapes together as SVG: the picture of a grid, and the swatches that its legend shows. */
/** @import {CanonicalRules} from "sudoku-validator" */
/** @import {Feature} from "./features.js" */
/** @import {Box} from "./geometry.js" */
/** @import {Shape} from "./shapes.js" */
import { html, svg } from "../dom.js";
import { areasOf } from "./features.js";
import { boxAt, CELL, outline, PAIR, step } from "./geometry.js";
import { groupsOf } from "./groups.js";
import { woven } from "./weave.js";

/** Tokens that share a spot shrink to this, to stand side by side. */
const CROWDED = 0.72;

/**
 * The picture, and its box, which reaches past the grid where something stands outside.
 * Lines and tokens are two layers, so that the cursor can pass between them.
 * @type {(rules: CanonicalRules, features: Feature[]) => {picture: HTMLElement, box: Box}}
 */
export function pictureOf(rules, features) {
  const side = rules.size * CELL;
  const shapes = features.flatMap(({ draw, cells }) => draw?.(cells) ?? []);
  const inLayer = (/** @type {Shape["layer"]} */ layer) =>
    woven(shapes.filter((shape) => shape.layer === layer && !shape.spot));
  const tokens = placeTokens(shapes);
  const box = around([
    { x: 0, y: 0, width: side, height: side },
    ...tokens.map((token) => token.box),
    ...shapes.flatMap((shape) => shape.boxes ?? []),
  ]);
  const cellLines = Array.from(
    { length: rules.size - 1 },
    (_, i) => `M${(i + 1) * CELL},0V${side}M0,${(i + 1) * CELL}H${side}`,
  );
  // Holes, and not patches of paper, keep lines off the tokens, as the paper may be transparent.
  const holes = tokens.map(({ box }) => svg("rect", { ...box, rx: box.height / 2 }));
  const all = around([box], CELL);
  const lines = svg(
    "svg",
    { viewBox: viewBox(box) },
    ...inLayer("ground"),
    svg("mask", { id: "holes", maskUnits: "userSpaceOnUse", ...all }, svg("rect", { ...all, fill: "#fff" }), ...holes),
    svg(
      "g",
      { mask: holes.length > 0 ? "url(#holes)" : undefined },
      svg("path", { class: "cells", d: cellLines.join("") }),
      ...inLayer(undefined),
      svg("path", {
        class: "areas",
        d: areasOf(rules)
          .map((cells) => outline(cells, 0))
          .join(""),
      }),
    ),
  );
  const top = svg(
    "svg",
    { class: "tokens", viewBox: viewBox(box) },
    ...tokens.map((token) => token.art),
    ...inLayer("top"),
  );
  return { picture: html("div", { class: `picture ${paperFor(features)}`, "aria-hidden": "true" }, lines, top), box };
}

/** A feature in small: its token if that is all it has, and otherwise its lines on two cells. @param {Feature} feature */
export function swatchOf(feature) {
  const { draw, sample = draw, cells } = feature;
  const own = sample?.(cells) ?? [];
  const token = own.every((shape) => shape.spot) ? own[0]?.spot : undefined;
  const shapes = token ? own : (sample?.(PAIR) ?? []).filter((shape) => !shape.spot);
  const box = token ? around([boxAt([0, 0], token.size)], 10) : { x: 0, y: 0, width: 2 * CELL, height: CELL };
  const art = shapes.length > 0 ? woven(shapes) : [svg("circle", { class: "bullet", cx: CELL, cy: CELL / 2, r: 11 })];
  return svg(
    "svg",
    { class: `swatch ${paperFor([feature])}`, part: "swatch", viewBox: viewBox(box), "aria-hidden": "true" },
    ...art,
  );
}

/** A setter's rules name colours as they look on white, so no theme may change that paper. @type {(features: Feature[]) => string} */
const paperFor = (features) => (features.some((feature) => feature.isOnWhitePaper) ? "white-paper" : "");

/** @type {(shapes: Shape[]) => {art: SVGElement, box: Box}[]} */
function placeTokens(shapes) {
  const tokens = shapes.flatMap(({ art, spot }) => (spot ? [{ art, spot }] : []));
  return groupsOf(tokens, ({ spot }) => [`${spot.at}`]).flatMap((crowd) => {
    const scale = crowd.length > 1 ? CROWDED : 1;
    const pitch = scale * Math.max(...crowd.map(({ spot }) => spot.size[0]));
    crowd.sort((a, b) => (a.spot.lean ?? 0) - (b.spot.lean ?? 0));
    return crowd.map(({ art, spot }, i) => {
      const at = step(spot.at, spot.along ?? [1, 0], (i - (crowd.length - 1) / 2) * pitch);
      return {
        art: svg("g", { transform: `translate(${at}) scale(${scale})` }, ...art),
        box: boxAt(at, step([0, 0], spot.size, scale)),
      };
    });
  });
}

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
