/** Turns rules into a list of features, which are drawn, named and explained alike, whether they are clues or not. */
/** @import {CanonicalRules, Cell, Clue, ClueType, Drawing, Flag, RuleName, Sentence, Texts} from "sudoku-validator" */
/** @import {Puzzle} from "../play/puzzle.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Shape} from "./shapes.js" */
import { CLUES } from "./clues.js";
import { centre, middle } from "./geometry.js";
import { append } from "./groups.js";
import { diagonal as cornerToCorner } from "./lines.js";
import { canDraw, sampleOf, shapesOf, tinted } from "./setter.js";
import * as shapes from "./shapes.js";

/**
 * @typedef {object} Feature
 * @property {RuleName} [rule] A setter's drawing has none.
 * @property {number} [index] Which one of its rule it is, as a violation counts them.
 * @property {Cell[]} cells
 * @property {(cells: Cell[]) => Shape[]} [draw] Takes other cells than its own for a swatch.
 * @property {(cells: Cell[]) => Shape[]} [sample] Draws the swatch, if `draw` does not.
 * @property {boolean} [isOnWhitePaper] Its puzzle has drawings by a setter.
 * @property {boolean} [isExplained] The setter's text explains it, so the legend does not.
 * @property {(texts: Texts, place: number) => string} [name] For a screen reader, in its cell at that place from 1.
 */

/** @type {Record<Flag, Sentence>} */
const FLAGS = {
  disjointGroups: "Cells in the same position within their boxes or regions hold different digits.",
  antiKnight: "Cells that are a knight's move apart hold different digits.",
  antiKing: "Cells that touch at a corner hold different digits.",
  nonConsecutive: "Cells that share a side never differ by 1, unless a dot joins them.",
  nonDouble: "No digit is twice the one beside, above or below it, unless a dot joins them.",
  nonXV: "Cells that share a side never total 5 or 10, unless a V or an X joins them.",
};

/** Every rule's sentence, in the order in which they are drawn and listed. @type {[string, Sentence][]} */
export const SENTENCES = Object.entries({
  region: "Each region with a heavy border holds every digit once.",
  extraRegion: "No digit repeats in a shaded region.",
  diagonal: "Each marked diagonal holds every digit once.",
  cage: "No digit repeats in a dashed cage, and its digits total the number in its corner if it has one.",
  ...Object.fromEntries(Object.entries(CLUES).map(([type, { rule }]) => [type, rule])),
  ...FLAGS,
});

const ORDER = SENTENCES.map(([rule]) => rule);

/** @type {(length: number, item: (index: number) => Cell) => Cell[]} */
const list = (length, item) => Array.from({ length }, (_, index) => item(index));

/** The cells within each heavy border: the boxes, the regions, or the whole of a Latin square. @type {(rules: CanonicalRules) => Cell[][]} */
export function areasOf({ size, box = { rows: size, cols: size }, regions }) {
  const cells = list(size * size, (i) => ({ row: Math.floor(i / size), col: i % size }));
  if (regions && isLatinSquare(regions)) return [cells];
  const areaOf = (/** @type {Cell} */ { row, col }) =>
    regions?.[row][col] ?? row - (row % box.rows) + Math.floor(col / box.cols);
  return Array.from({ length: size }, (_, area) => cells.filter((cell) => areaOf(cell) === area));
}

/** A grid with no regions comes with its rows in their place. @type {(regions: number[][]) => boolean} */
const isLatinSquare = (regions) => regions.every((row) => row.every((label) => label === row[0]));

/** The rules in the order of {@link SENTENCES}, and over them whatever a link's setter drew. @type {(puzzle: Puzzle) => Feature[]} */
export function featuresOf({ rules, labels, givens, drawings = [], about }) {
  const { size, regions, extraRegions = [], cages = [], clues = [] } = rules;
  const flags = /** @type {Flag[]} */ (Object.keys(FLAGS)).filter((flag) => rules[flag]);
  const roundels = clues.filter(({ type }) => type === "quadruple").map(({ cells }) => middle(cells.map(centre)));
  /** @type {Feature[]} */
  const own = [
    ...(regions && !isLatinSquare(regions) ? areasOf(rules).map(region) : []),
    ...extraRegions.map(extraRegion),
    ...diagonalsOf(rules),
    ...cages.map((each, index) => cage(each, index, size, roundels)),
    ...[...new Set(clues.map(({ type }) => type))].flatMap((type) => cluesOf(type, clues, labels)),
    ...flags.map((rule) => ({ rule, cells: [] })),
  ];
  own.sort((a, b) => ORDER.indexOf(`${a.rule}`) - ORDER.indexOf(`${b.rule}`));
  // Editors keep the candidates that a cell had before it got a given, but do not show them.
  const isLeftOver = (/** @type {Feature} */ { rule, cells }) =>
    rule === "oneOf" && cells.every(({ row, col }) => givens?.[row * size + col]);
  return withDrawings(
    own.filter((feature) => !isLeftOver(feature)),
    drawings,
    size,
    Boolean(about?.ruleset),
  );
}

/** The first feature of each rule that the setter's text does not explain. @type {(features: Feature[]) => (Feature & {rule: RuleName})[]} */
export function legendOf(features) {
  const done = new Set(features.filter((feature) => feature.isExplained).map((feature) => feature.rule));
  return features.flatMap(({ rule, ...rest }) => {
    if (!rule || done.has(rule)) return [];
    done.add(rule);
    return [{ rule, ...rest }];
  });
}

/** @type {(own: Feature[], drawings: Drawing[], size: number, hasText: boolean) => Feature[]} */
function withDrawings(own, drawings, size, hasText) {
  const known = drawings.filter(canDraw);
  /** @type {Map<string, Drawing[]>} */
  const standIns = new Map();
  for (const drawing of known)
    for (const { rule, index } of drawing.standsFor ?? []) append(standIns, rule + index, drawing);
  // A setter's cage looks like a killer cage, but only the text knows what it means.
  const hasOtherCages = known.some(({ shape }) => shape === "cage");
  const rules = own.map((feature) => {
    const standIn = standIns.get(`${feature.rule}${feature.index}`)?.[0];
    const isExplained = hasText && (standIn !== undefined || (hasOtherCages && feature.rule === "cage"));
    return { ...(standIn ? redrawn(feature, standIn, hasText) : feature), isExplained };
  });
  const art = known.map((drawing) => ({ cells: [], draw: () => shapesOf(drawing, size) }));
  return [...rules, ...art].map((feature) => ({ ...feature, isOnWhitePaper: known.length > 0 }));
}

/** A feature that a drawing stands for. We still draw it if the setter chose only its colour. @type {(feature: Feature, drawing: Drawing, hasText: boolean) => Feature} */
function redrawn(feature, drawing, hasText) {
  const { draw = () => [] } = feature;
  if (drawing.shape === "rule")
    return { ...feature, draw: (cells) => draw(cells).flatMap((shape) => tinted(shape, drawing.color)) };
  // With no text, only our token can tell of a line's unusual number.
  const keepsTokens = !hasText && drawing.shape === "line";
  return {
    ...feature,
    draw: (cells) => (keepsTokens ? draw(cells).filter((shape) => shape.spot) : []),
    sample: (cells) => sampleOf(drawing) ?? draw(cells),
  };
}

/** @type {(rules: CanonicalRules) => Feature[]} */
const diagonalsOf = ({ size, diagonals }) => [
  ...(diagonals && diagonals !== "rising"
    ? [
        diagonal(
          list(size, (i) => ({ row: i, col: i })),
          0,
        ),
      ]
    : []),
  ...(diagonals && diagonals !== "falling"
    ? [
        diagonal(
          list(size, (i) => ({ row: size - 1 - i, col: i })),
          1,
        ),
      ]
    : []),
];

/** @type {(cells: Cell[], index: number) => Feature} */
const region = (cells, index) => ({ rule: "region", cells, name: (texts) => texts.region(index + 1) });

/** @type {(cells: Cell[], index: number) => Feature} */
const extraRegion = (cells, index) => ({
  rule: "extraRegion",
  index,
  cells,
  draw: (cells) => [shapes.shade(cells, "extra"), shapes.border(cells, "extra-border", 5)],
  name: (texts) => texts.extraRegion(index + 1),
});

/** @type {(cells: Cell[], index: number) => Feature} */
const diagonal = (cells, index) => ({
  rule: "diagonal",
  index,
  cells,
  draw: (cells) => [cornerToCorner(cells)],
  name: (texts) => texts.diagonal,
});

/** @type {(cage: {cells: Cell[], sum?: number}, index: number, size: number, roundels: Point[]) => Feature} */
const cage = ({ cells, sum }, index, size, roundels) => ({
  rule: "cage",
  index,
  cells,
  draw: (cells) => shapes.cage(cells, `${sum ?? ""}`, size, roundels),
  name: (texts) => texts.cage(index + 1, sum),
});

/** The clues of one type. A type that is newer than this module has no drawing. @type {(type: ClueType, all: Clue<Cell>[], labels: string[]) => Feature[]} */
function cluesOf(type, all, labels) {
  const alike = all.flatMap((clue, index) => (clue.type === type ? [{ clue, index }] : []));
  if (!(type in CLUES)) return alike.map(({ clue }) => ({ rule: type, cells: clue.cells }));
  const { draw, arrange } = CLUES[type];
  const arranged = arrange?.(alike.map(({ clue }) => clue.cells));
  return alike.map(({ clue, index }, i) => {
    const { value = 0, digits = [], bulb = 1 } = clue;
    /** @type {(cells: Cell[], place: unknown) => Shape[]} */
    const drawAt = (cells, place) =>
      [
        draw({ cells, value, digits, bulb: Math.min(bulb, cells.length - 1), size: labels.length, labels }, place),
      ].flat();
    return {
      rule: type,
      index,
      cells: clue.cells,
      draw: (cells) => drawAt(cells, cells === clue.cells ? arranged?.[i] : arrange?.([cells])[0]),
      name: (texts, place) => texts.clue(clue, i + 1, place),
    };
  });
}
