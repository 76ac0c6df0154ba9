/** @import {Cell, Clue, RuleName, Texts} from "sudoku-validator" */
import { CLUES } from "../draw/clues.js";
import { SENTENCES } from "../draw/features.js";

const cellCount = (/** @type {number} */ count) => (count === 1 ? "1 cell" : `${count} cells`);

/** @type {Omit<Texts, `${RuleName}Rule`>} */
const WORDS = {
  board: "Sudoku",
  check: "Check",
  erase: "Erase",
  notes: "Notes",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  select: "Select",
  candidates: "Fill in candidates",
  help: "Help",
  shortcuts: [
    "Arrows: Move",
    "Shift+digit: Make a note",
    "N: Switch Notes on and off",
    "Delete: Erase",
    "Drag, Shift+arrows: Select several cells",
    "Select, Ctrl+click: Select cells that are apart",
    "Ctrl+Z, Ctrl+Y: Undo, redo",
    "Enter: Check",
  ].join("\n"),
  timer: "Time",
  restarted: "The board is cleared. Undo brings your game back.",
  chooseCell: "Choose a cell first.",
  loading: "Loading the puzzle…",
  pending: "Loading your game…",
  unsaved: "This browser is not saving your game. It will be lost if you reload or leave the page.",
  checking: "Checking…",
  slow: "The checker is slow to answer. Still trying…",
  solved: "Solved. Well done!",
  differs: "Not solved yet: this grid differs from the setter's solution. Read the puzzle's rules again.",
  unchecked:
    "The grid is full and passes our checks, but the setter's written or drawn rules were not checked. Check those yourself.",
  partlyChecked: "Any rule that is only written or drawn was not checked.",
  broken: "The circled cells break a rule.",
  deadEnd: "No rule is broken yet, but these digits lead to no solution.",
  ambiguous: "The cells with a question mark differ between two solutions.",
  unreachable: "The checker cannot be reached. Still trying…",
  notLoaded: "The puzzle has not loaded, as the checker cannot be reached. Still trying…",
  empty: "empty",
  given: "given",
  breaksRule: "breaks a rule",
  mistake: "mistake",
  undecided: "differs between solutions",
  usedUp: "all placed",
  diagonal: "on a diagonal",
  cell: (row, col) => `Row ${row}, column ${col}`,
  noted: (labels) => `notes ${labels.join(" ")}`,
  region: (number) => `region ${number}`,
  extraRegion: (number) => `extra region ${number}`,
  cage: (number, sum) => `cage ${number}${sum ? ` with sum ${sum}` : ""}`,
  clue: (clue, number, place) => CLUES[clue.type].name(/** @type {Required<Clue<Cell>>} */ (clue), number, place),
  onTrack: (left) => `Right so far, with ${cellCount(left)} to go.`,
  incomplete: (left) => `No rule is broken, with ${cellCount(left)} to go.`,
  mistakes: (count) =>
    count === 1 ? "1 digit is wrong, and is struck through." : `${count} digits are wrong, and are struck through.`,
  violation: (violation) => violation.message,
  more: (count) => `And ${count} more.`,
  refused: (problem) => `This puzzle cannot be checked. ${problem.detail}`,
  author: (name) => `by ${name}`,
  warning: (warning) => warning.message,
  drawingsOmitted: (count) => `${count} of the setter's drawings cannot be shown.`,
  unknownRule: (type) => `This puzzle has a rule that this board cannot draw: ${type}.`,
};

const RULES = Object.fromEntries(SENTENCES.map(([rule, sentence]) => [`${rule}Rule`, sentence]));

/** The board's words, until a site replaces some. */
export const TEXTS = /** @type {Texts} */ ({ ...WORDS, ...RULES });

/**
 * A site's text, in the form that the board expects under its name. One that throws is reported, and the board's own is used.
 * @type {(name: string, text: unknown) => unknown}
 */
export function textOf(name, text) {
  const own = Reflect.get(TEXTS, name);
  const say = (/** @type {any[]} */ ...values) => {
    try {
      return typeof text === "function" ? String(text(...values) ?? "") : filledIn(String(text), values);
    } catch (error) {
      reportError(error);
      return typeof own === "function" ? own(...values) : own;
    }
  };
  const takesValues = typeof own === "function" || (name.endsWith("Rule") && typeof text === "function");
  return takesValues ? say : say();
}

/** Puts values in place of {0}, {1} and so on. @type {(text: string, values: any[]) => string} */
const filledIn = (text, values) =>
  text.replace(/\{(\d)\}/g, (_, i) => {
    const value = values[i];
    return Array.isArray(value) ? value.join(" ") : (value?.message ?? value?.detail ?? value?.type ?? value ?? "");
  });
