/** Every type of clue: how it is drawn, named and explained. Later rows are drawn over earlier ones. */
/** @import {Cell, Clue, ClueType, Sentence} from "sudoku-validator" */
/** @import {Shape} from "./shapes.js" */
import * as shapes from "./shapes.js";

/**
 * A clue with every member, and the grid that it is in.
 * @typedef {Required<Omit<Clue<Cell>, "type">> & {number: number, size: number, labels: string[]}} Drawn
 *
 * @typedef {object} ClueRow
 * @property {(clue: Drawn) => Shape | Shape[]} draw
 * @property {(clue: Required<Clue<Cell>>, number: number, place: number) => string} name For a screen reader, in one of its cells.
 * @property {Sentence} rule
 */

const half = (/** @type {number} */ size) => Math.ceil(size / 2);
const thirds = (/** @type {number} */ size) => [0, 1, 2].map((i) => `${(i * size) / 3 + 1}–${((i + 1) * size) / 3}`).join(", ");
const unless = (/** @type {number} */ value, /** @type {number} */ usual) => (value === usual ? undefined : value);
const where = (/** @type {Cell} */ { row, col }) => `row ${row + 1} column ${col + 1}`;

/** @type {(noun: string) => ClueRow["name"]} */
const onLine = (noun) => ({ cells }, number, place) => `${noun} ${number}, cell ${place} of ${cells.length}`;

/** @type {(words: (value: number, place: number) => string) => ClueRow["name"]} */
const inPair = (words) => ({ cells, value }, _, place) => `${words(value, place)} ${where(cells[2 - place])}`;

/** @type {(noun: string) => ClueRow["name"]} */
const fromOutside = (noun) => ({ cells, value }) => `${noun} ${value} from ${where(cells[0])}`;

/** @type {(isMaximum: boolean) => ClueRow["draw"]} */
const extreme = (isMaximum) => ({ cells, size }) => [shapes.shade(cells, "grey"), shapes.chevrons(cells, size, isMaximum)];

/** @type {Record<ClueType, ClueRow>} */
export const CLUES = {
  clone: {
    draw: ({ cells, number }) =>
      [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)].flatMap((part) => [
        shapes.shade(part, "cloned"),
        shapes.border(part, "cloned-border", 5),
        shapes.tag(part, String.fromCharCode(65 + ((number - 1) % 26))),
      ]),
    name: ({ cells }, _, place) => `clone of ${where(cells[(place - 1 + cells.length / 2) % cells.length])}`,
    rule: "Shapes with the same letter hold the same digits in the same places.",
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
    rule: "A grey disc holds an odd digit.",
  },
  even: {
    draw: ({ cells }) => shapes.tiles(cells, 34, 3),
    name: () => "even",
    rule: "A grey square holds an even digit.",
  },
  renban: {
    draw: ({ cells }) => shapes.line(cells, "renban"),
    name: onLine("renban line"),
    rule: "A wide purple line holds consecutive digits, in any order and with no repeat.",
  },
  thermometer: {
    draw: ({ cells }) => shapes.thermometer(cells, false),
    name: onLine("thermometer"),
    rule: "Digits rise along a thermometer, from its solid bulb.",
  },
  slowThermometer: {
    draw: ({ cells }) => shapes.thermometer(cells, true),
    name: onLine("slow thermometer"),
    rule: "Digits rise or stay the same along a thermometer with a hollow bulb.",
  },
  regionSum: {
    draw: ({ cells }) => shapes.ribbon(cells, "region-sum"),
    name: onLine("region sum line"),
    rule: "Heavy borders cut a blue line with a thin core into stretches of equal total.",
  },
  whisper: {
    draw: ({ cells, value, size }) => [
      shapes.line(cells, "whisper"),
      ...(value === half(size) ? [] : [shapes.letter(cells.slice(0, 2), value)]),
    ],
    name: (clue, number, place) => `${onLine("whisper line")(clue, number, place)}, steps of at least ${clue.value}`,
    rule: (size) => `Each step on a plain green line changes the digit by at least ${half(size)}, or by at least its number if it has one.`,
  },
  palindrome: {
    draw: ({ cells }) => shapes.ribbon(cells, "palindrome"),
    name: onLine("palindrome"),
    rule: "A grey line with dashes reads the same in both directions.",
  },
  entropic: {
    draw: ({ cells }) => shapes.ribbon(cells, "entropic"),
    name: onLine("entropic line"),
    rule: (size) => `Any three successive cells on an orange line with dots hold one digit from each of ${thirds(size)}.`,
  },
  between: {
    draw: ({ cells }) => shapes.dumbbell(cells),
    name: onLine("between line"),
    rule: "Digits on a line that joins two circles lie strictly between the digits in those circles.",
  },
  arrow: {
    draw: ({ cells, bulb }) => shapes.arrow(cells.slice(0, bulb), cells.slice(bulb)),
    name: ({ cells, bulb }, number, place) =>
      `arrow ${number}, ${place > bulb ? `shaft cell ${place - bulb} of ${cells.length - bulb}` : `bulb cell ${place} of ${bulb}`}`,
    rule: "The digits along an arrow total the number in its bulb.",
  },
  oneOf: {
    draw: ({ cells, labels }) => shapes.footnote(cells, labels.join(labels.some((label) => label.length > 1) ? " " : "")),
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
    draw: ({ cells, labels }) => shapes.roundel(cells, labels),
    name: ({ digits }, number) => `quadruple ${number} with ${digits.join(" ")}`,
    rule: "The digits in a circle on a corner all appear in the four cells around it.",
  },
  littleKiller: {
    draw: ({ cells, value, size }) => shapes.slantedHeading(cells, value, size),
    name: fromOutside("diagonal with sum"),
    rule: "A number with an arrow is the total of that diagonal, in which digits may repeat.",
  },
  sandwich: {
    draw: ({ cells, value, size }) => shapes.heading(cells, value, size, false),
    name: fromOutside("sandwich sum"),
    rule: (size) => `A plain number outside is the total of the digits between the 1 and the ${size} of its row or column.`,
  },
  xSum: {
    draw: ({ cells, value, size }) => shapes.heading(cells, value, size, true),
    name: fromOutside("X-sum"),
    rule: "A circled number outside is the total of the first X digits from that side, where X is the first of them.",
  },
};
