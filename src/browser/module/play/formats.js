/**
 * What releases have stored, and under which keys. Every later release must find and open all of it, so nothing here may
 * change without a way back to what it was. The rest of the board sees only today's form.
 */
/** @import {GameState} from "sudoku-validator" */
/** @import {Puzzle, Source} from "./puzzle.js" */
import { same } from "../json.js";
import { CLASSIC, hasUnreadDrawings, labelsOf, mayHaveUncheckedRules } from "./puzzle.js";

export const PREFIX = "sudoku-board:";

/**
 * A stored state in today's form, or undefined if it is damaged or has other givens.
 * Only the digits and notes must be whole, and release 1.1 stored no more. A history that is not whole is left out.
 * Release 1.2 had no `updatedAt`, but wrote `savedAt` into storage.
 * @param {any} stored
 * @param {number} size
 * @param {number[]} givens
 * @returns {GameState & Required<Omit<GameState, "start" | "puzzle" | "spelling">> | undefined}
 */
export function stateOf(stored, size, givens) {
  const isNote = (/** @type {any} */ note) => Number.isInteger(note) && note >= 1 && note <= size;
  /** @type {(digit: unknown, notes: unknown) => boolean} */
  const isEntry = (digit, notes) => Number.isInteger(digit) && isListOf(notes, isNote);
  const isChange = (/** @type {any} */ change) => givens[change?.[0]] === 0 && isEntry(change[1], change[2]);
  const stepsOf = (/** @type {any} */ steps) => (isListOf(steps, (step) => isListOf(step, isChange)) ? [...steps] : []);

  const { version, digits, notes, undo, redo, start, solved, takesNotes, elapsed, updatedAt, savedAt } = stored ?? {};
  /** @type {(given: number, cell: number) => boolean} */
  const fits = (given, cell) => isEntry(digits[cell], notes?.[cell]) && [0, digits[cell]].includes(given);
  if (version !== 1 || !Array.isArray(digits) || digits.length !== givens.length || !givens.every(fits))
    return undefined;
  return {
    version,
    digits,
    notes,
    undo: stepsOf(undo),
    redo: stepsOf(redo),
    start: isListOf(start, Number.isInteger) ? start : undefined,
    solved: solved === true && !digits.includes(0),
    takesNotes: takesNotes === true,
    elapsed: millisOf(elapsed),
    updatedAt: millisOf(updatedAt ?? savedAt),
  };
}

/** The names of one puzzle, in storage and in a state. Each is a hash, of the puzzle as the site wrote it or of what it is. */
export class Identity {
  /** What a state says of its puzzle. @type {Pick<GameState, "puzzle" | "spelling">} */
  names;
  /** Release 1.1 had no other key. */
  spellingKey;
  /** It is unknown until the puzzle has been read. @type {string | undefined} */
  puzzleKey;
  /** Release 1.2 counted fewer drawings as unread, and has left a game here if it counted none. @type {string | undefined} */
  formerKey;
  #saveAs;

  /** @param {Source} source */
  constructor({ puzzle, rules, symbols, saveAs }) {
    this.#saveAs = saveAs;
    this.names = { spelling: hashOf([puzzle, rules, symbols]) };
    this.spellingKey = this.#keyOf([puzzle, rules, symbols]);
  }

  /** @param {Puzzle} puzzle */
  learn(puzzle) {
    if (puzzle.isDraft) return;
    this.names.puzzle = hashOf(essenceOf(puzzle));
    this.puzzleKey = this.#keyOf(essenceOf(puzzle));
    this.formerKey = this.#keyOf(essenceOf({ ...puzzle, warnings: [] }));
  }

  /**
   * Whether a state is known to be of this puzzle. Its spelling still tells if a later release reads the puzzle
   * otherwise. A state of release 1.2 names no puzzle, and is taken on trust.
   * @param {GameState} state
   */
  owns({ puzzle, spelling }) {
    if (!puzzle && !spelling) return true;
    return spelling === this.names.spelling || (puzzle !== undefined && puzzle === this.names.puzzle);
  }

  /** @param {unknown[]} values */
  #keyOf(values) {
    return PREFIX + hashOf(this.#saveAs ? [...values, this.#saveAs] : values);
  }
}

/**
 * What a puzzle is, however it was spelt: its givens, its rules in any order, its labels, and whatever may hold further rules.
 * For a classic puzzle it is that puzzle's plainest `Source`.
 * @type {(puzzle: Puzzle) => unknown[]}
 */
function essenceOf(puzzle) {
  const { rules, labels, givens = [], about, drawings } = puzzle;
  const line = givens.map((digit) => digit || ".").join(rules.size > 9 ? " " : "");
  const facts = Object.entries(rules).flatMap(([name, value]) => {
    const parts = Array.isArray(value) && name !== "regions" ? value : [value];
    return parts.map((part) => name + JSON.stringify(part));
  });
  if (mayHaveUncheckedRules(puzzle))
    facts.push(JSON.stringify([about?.ruleset, hasUnreadDrawings(puzzle) && drawings]));
  const isClassic = facts.length === 2 && rules.size === 9 && same(rules.box, CLASSIC.box);
  return [line, isClassic ? null : facts.sort(), same(labels, labelsOf(undefined, rules.size)) ? null : labels];
}

/** The 64-bit FNV-1a hash of some values as JSON. @param {unknown[]} values */
function hashOf(values) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(values))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

/** @type {(value: unknown, isItem: (item: unknown) => boolean) => boolean} */
const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/** @param {any} value */
const millisOf = (value) => (Number.isFinite(value) && value > 0 ? value : 0);
