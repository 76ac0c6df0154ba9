/** Every type of clue: how it is drawn, named and explained. Later rows are drawn over earlier ones. */
/** @import {Cell, Clue, ClueType, Sentence} from "sudoku-validator" */
/** @import {Shape} from "./shapes.js" */
import { clonesOf, drawClone } from "./clones.js";
import * as lines from "./lines.js";
import * as shapes from "./shapes.js";
import { lanesOf } from "./weave.js";

/**
 * A clue with every member, and the size and the labels of the grid that it is in.
 * @typedef {Required<Omit<Clue<Cell>, "type">> & {size: number, labels: string[]}} Drawn
 */

/**
 * @template Place
 * @typedef {object} ClueRow
 * @property {(clues: Cell[][]) => Place[]} [arrange] Looks at all the clues of the type, and gives each a place that suits the others.
 * @property {(clue: Drawn, place: Place) => Shape | Shape[]} draw
 * @property {Namer} name
 * @property {Sentence} rule It names no colour of a line, since a link's setter may choose another.
 */

/** @typedef {(clue: Required<Clue<Cell>>, number: number, place: number) => string} Namer For a screen reader, in one of its cells. */

const half = (/** @type {number} */ size) => Math.ceil(size / 2);
const thirds = (/** @type {number} */ size) =>
  [0, 1, 2].map((i) => `${(i * size) / 3 + 1}–${((i + 1) * size) / 3}`).join(", ");
const lockoutGap = (/** @type {number} */ size) => Math.floor(size / 2);
const unless = (/** @type {number} */ value, /** @type {number} */ usual) => (value === usual ? undefined : value);
const where = (/** @type {Cell} */ { row, col }) => `row ${row + 1} column ${col + 1}`;

/** @type {(noun: string, valueIs?: string) => Namer} */
const onLine =
  (noun, valueIs) =>
  ({ cells, value }, number, place) =>
    `${noun} ${number}, cell ${place} of ${cells.length}${valueIs ? `, ${valueIs} ${value}` : ""}`;

/** @type {(words: (value: number, place: number) => string) => Namer} */
const inPair =
  (words) =>
  ({ cells, value }, _, place) =>
    `${words(value, place)} ${where(cells[2 - place])}`;

/** @type {(noun: string) => Namer} */
const fromOutside =
  (noun) =>
  ({ cells, value }) =>
    `${noun} ${value} from ${where(cells[0])}`;

/** @type {(isMaximum: boolean) => (clue: Drawn) => Shape[]} */
const extreme =
  (isMaximum) =>
  ({ cells, size }) => [shapes.shade(cells, "grey"), shapes.chevrons(cells, size, isMaximum)];

/** A line's number, unless it is the usual one. @type {(clue: Drawn, usual: number) => Shape[]} */
const numberOn = ({ cells, value }, usual) => (value === usual ? [] : [shapes.letter(cells.slice(0, 2), value)]);

/** @type {(clue: Drawn) => string[]} */
const digitsOf = ({ digits, labels }) => digits.map((digit) => labels[digit - 1]);

/** @type {Record<ClueType, ClueRow<any>>} */
export const CLUES = {
  clone: {
    arrange: clonesOf,
    draw: ({ size }, clone) => drawClone(clone, size),
    name: ({ cells }, _, place) => `clone of ${where(cells[(place - 1 + cells.length / 2) % cells.length])}`,
    rule: "Matching shaded shapes hold the same digits in the same places. If they have letters, shapes match by letter.",
  },
  rowIndexer: {
    draw: ({ cells }) => [shapes.shade(cells, "row-indexer"), shapes.axes(cells, [0, 1])],
    name: () => "row indexer",
    rule: "A row indexer says in which row of its column its own row's number stands. A 3 in row 1 puts a 1 in row 3.",
  },
  columnIndexer: {
    draw: ({ cells }) => [shapes.shade(cells, "column-indexer"), shapes.axes(cells, [1, 0])],
    name: () => "column indexer",
    rule: "A column indexer says in which column of its row its own column's number stands. A 3 in column 1 puts a 1 in column 3.",
  },
  minimum: {
    draw: extreme(false),
    name: () => "minimum",
    rule: "A cell with inward arrows is less than its neighbours on those sides.",
  },
  maximum: {
    draw: extreme(true),
    name: () => "maximum",
    rule: "A cell with outward arrows is greater than its neighbours on those sides.",
  },
  odd: {
    draw: ({ cells }) => shapes.tiles(cells, 36, 36),
    name: () => "odd",
    rule: "A shaded disc holds an odd digit.",
  },
  even: {
    draw: ({ cells }) => shapes.tiles(cells, 34, 3),
    name: () => "even",
    rule: "A shaded square holds an even digit.",
  },
  renban: {
    arrange: lanesOf,
    draw: (_, lane) => lines.plain(lane, "renban", 40, 0.28),
    name: onLine("renban line"),
    rule: "A renban line holds consecutive digits, in any order and with no repeat.",
  },
  thermometer: {
    draw: ({ cells }) => lines.thermometer(cells, false),
    name: onLine("thermometer"),
    rule: "Digits rise along a thermometer, from its solid bulb.",
  },
  slowThermometer: {
    draw: ({ cells }) => lines.thermometer(cells, true),
    name: onLine("slow thermometer"),
    rule: "Digits rise or stay the same along a slow thermometer, from its bulb.",
  },
  regionSum: {
    arrange: lanesOf,
    draw: (_, lane) => lines.ribbon(lane, "region-sum"),
    name: onLine("region sum line"),
    rule: "Heavy borders cut a region sum line into stretches of equal total.",
  },
  nabner: {
    arrange: lanesOf,
    draw: (_, lane) => lines.ribbon(lane, "nabner"),
    name: onLine("nabner line"),
    rule: "No two digits anywhere on a nabner line are equal or consecutive.",
  },
  zipper: {
    arrange: lanesOf,
    draw: (_, lane) => lines.ribbon(lane, "zipper"),
    name: onLine("zipper line"),
    rule: "Each two digits equally far from the middle of a zipper line have the same total. A middle cell holds that total.",
  },
  modular: {
    arrange: lanesOf,
    draw: (clue, lane) => [lines.ribbon(lane, "modular"), ...numberOn(clue, 3)],
    name: onLine("modular line", "modulo"),
    rule: "Any 3 successive digits on a modular line leave different remainders when divided by 3. A number on the line replaces each 3.",
  },
  whisper: {
    arrange: lanesOf,
    draw: (clue, lane) => [lines.plain(lane, "whisper", 15, 0.5), ...numberOn(clue, half(clue.size))],
    name: onLine("whisper line", "steps of at least"),
    rule: (size) =>
      `Each step on a whisper line changes the digit by at least ${half(size)}, or by at least its number if it has one.`,
  },
  palindrome: {
    arrange: lanesOf,
    draw: (_, lane) => lines.ribbon(lane, "palindrome", 0.5),
    name: onLine("palindrome"),
    rule: "A palindrome line reads the same in both directions.",
  },
  entropic: {
    arrange: lanesOf,
    draw: (_, lane) => lines.ribbon(lane, "entropic"),
    name: onLine("entropic line"),
    rule: (size) => `Any three successive cells on an entropic line hold one digit from each of ${thirds(size)}.`,
  },
  between: {
    draw: ({ cells }) => lines.dumbbell(cells, "between", 8, lines.ring),
    name: onLine("between line"),
    rule: "Digits on a between line lie strictly between the digits in its two circles.",
  },
  doubleArrow: {
    draw: ({ cells }) => lines.dumbbell(cells, "double-arrow", 4, lines.ringWithArrowhead),
    name: onLine("double arrow"),
    rule: "The digits along a double arrow have the same total as the digits in its two circles.",
  },
  lockout: {
    draw: (clue) => [lines.dumbbell(clue.cells, "lockout", 8, lines.diamond), ...numberOn(clue, lockoutGap(clue.size))],
    name: onLine("lockout line", "ends differ by at least"),
    rule: (size) =>
      `The diamonds of a lockout line differ by at least ${lockoutGap(size)}, or by at least its number if it has one. Its other digits are below both diamonds or above both.`,
  },
  arrow: {
    draw: ({ cells, bulb }) => lines.arrow(cells.slice(0, bulb), cells.slice(bulb)),
    name: ({ cells, bulb }, number, place) =>
      `arrow ${number}, ${place > bulb ? `shaft cell ${place - bulb} of ${cells.length - bulb}` : `bulb cell ${place} of ${bulb}`}`,
    rule: "The digits along an arrow total the number in its bulb.",
  },
  oneOf: {
    draw: (clue) =>
      shapes.footnote(clue.cells, digitsOf(clue).join(digitsOf(clue).some((label) => label.length > 1) ? " " : "")),
    name: ({ digits }) => `one of ${digits.join(" ")}`,
    rule: "A cell with small digits at its foot holds one of them.",
  },
  difference: {
    draw: ({ cells, value }) => shapes.dot(cells, "white", unless(value, 1)),
    name: inPair((value) => `differs by ${value} from`),
    rule: "Digits joined by a white dot differ by 1, or by its number if it has one.",
  },
  ratio: {
    draw: ({ cells, value }) => shapes.dot(cells, "black", unless(value, 2)),
    name: inPair((value) => `ratio of ${value} with`),
    rule: "Digits joined by a black dot are in a ratio of 1 to 2, or of 1 to its number if it has one.",
  },
  xv: {
    draw: ({ cells, value }) => shapes.letter(cells, value === 5 ? "V" : "X"),
    name: inPair((value) => `totals ${value} with`),
    rule: "Digits joined by an X total 10, and those joined by a V total 5.",
  },
  greater: {
    draw: ({ cells }) => shapes.pointer(cells),
    name: inPair((_, place) => (place === 1 ? "greater than" : "less than")),
    rule: "A sign between two cells points to the lesser digit.",
  },
  quadruple: {
    draw: (clue) => shapes.roundel(clue.cells, digitsOf(clue)),
    name: ({ digits }, number) => `quadruple ${number} with ${digits.join(" ")}`,
    rule: "The digits in a circle on a corner all appear in the four cells around it.",
  },
  littleKiller: {
    draw: ({ cells, value, size }) => shapes.slantedHeading(cells, value, size),
    name: fromOutside("diagonal with sum"),
    rule: "A number with an arrow is the total of that diagonal, in which digits may repeat.",
  },
  sandwich: {
    draw: ({ cells, value, size }) => shapes.heading(cells, value, size),
    name: fromOutside("sandwich sum"),
    rule: (size) =>
      `A sandwich sum outside is the total of the digits between the 1 and the ${size} of its row or column.`,
  },
  xSum: {
    draw: ({ cells, value, size }) => shapes.heading(cells, value, size, "circle"),
    name: fromOutside("X-sum"),
    rule: "An X-sum outside is the total of the first X digits from that side, where X is the first of them.",
  },
  skyscraper: {
    draw: ({ cells, value, size }) => shapes.heading(cells, value, size, "square"),
    name: fromOutside("skyscraper count"),
    rule: "A skyscraper number outside counts the digits from that side that are greater than all before them.",
  },
  numberedRoom: {
    draw: ({ cells, value, size, labels }) => shapes.heading(cells, labels[value - 1] ?? value, size, "house"),
    name: fromOutside("numbered room"),
    rule: "A room number outside is the Xth digit from that side, where X is the first digit from that side.",
  },
};
