/** @import {GameState, Step, Value} from "sudoku-validator" */
import { same } from "../json.js";
import { stateOf } from "./formats.js";

/** @typedef {{digit: number, notes: number[]}} Entry What a cell holds. Its notes show only while its digit is 0. */

const MOST_UNDO_STEPS = 500;

/**
 * A player's digits and notes, with undo. It knows no rule but that givens stay.
 * Each move is one step of undo however many cells it changes, and a move that changes none is no step.
 */
export class Game {
  /** The digits that the site last gave. @type {number[] | undefined} */
  start;
  /** Whether a check has found these very digits to solve the puzzle. */
  isSolved = false;
  takesNotes = false;
  /** The timer's milliseconds. */
  elapsed = 0;
  /** When it was last played, or 0. Each move makes it later, even on a device whose clock is behind. */
  updatedAt = 0;
  /** @type {Step[]} */
  #undo = [];
  /** @type {Step[]} */
  #redo = [];

  /**
   * @param {number} size
   * @param {number[]} givens With 0 for an empty cell.
   */
  constructor(size, givens) {
    this.size = size;
    this.givens = givens;
    this.cells = givens.map((_, cell) => cell);
    /** @type {Entry[]} */
    this.entries = givens.map((digit) => ({ digit, notes: [] }));
  }

  get digits() {
    return this.entries.map((entry) => entry.digit);
  }

  get rows() {
    const { size, digits } = this;
    return Array.from({ length: size }, (_, row) => digits.slice(row * size, (row + 1) * size));
  }

  get isFull() {
    return !this.digits.includes(0);
  }

  get isBlank() {
    return this.cellsThatDifferFrom(this.givens).length === 0;
  }

  /** Whether it holds nothing that could be lost. */
  get isNew() {
    return this.isBlank && !this.canUndo && !this.canRedo;
  }

  get canUndo() {
    return this.#undo.length > 0;
  }

  get canRedo() {
    return this.#redo.length > 0;
  }

  /** The cells that have notes, or other digits than these. @param {number[]} digits */
  cellsThatDifferFrom(digits) {
    return this.cells.filter(
      (cell) => this.entries[cell].digit !== digits[cell] || this.entries[cell].notes.length > 0,
    );
  }

  /** A site's rows as digits, under the givens. What is missing, -1 or no whole number is an empty cell. @param {Value[][]} rows */
  digitsOf(rows) {
    return this.givens.map((given, cell) => {
      const value = Number(rows[Math.floor(cell / this.size)]?.[cell % this.size]);
      return given || (Number.isInteger(value) && value !== -1 ? value : 0);
    });
  }

  // ---- The game as JSON, which sites and saves keep. ----

  /** @returns {GameState} */
  get state() {
    const { digits, entries, start, isSolved: solved, takesNotes, elapsed, updatedAt } = this;
    const notes = entries.map((entry) => entry.notes);
    return structuredClone({
      version: 1,
      digits,
      notes,
      undo: this.#undo,
      redo: this.#redo,
      solved,
      takesNotes,
      elapsed,
      updatedAt,
      ...(start && { start }),
    });
  }

  /** Another game of this puzzle, or undefined if the state is damaged or has other givens. @param {unknown} stored */
  withState(stored) {
    const state = stateOf(stored, this.size, this.givens);
    if (!state) return undefined;
    const game = new Game(this.size, this.givens);
    game.entries = this.cells.map((cell) => ({ digit: state.digits[cell], notes: state.notes[cell] }));
    game.#undo = state.undo;
    game.#redo = state.redo;
    game.start = state.start;
    game.isSolved = state.solved;
    game.takesNotes = state.takesNotes;
    game.elapsed = state.elapsed;
    game.updatedAt = state.updatedAt;
    return game;
  }

  // ---- Moves ----

  /**
   * Enters a digit, and takes that note out of the cells that it rules out.
   * @type {(cell: number, digit: number, ruledOut?: number[]) => void}
   */
  enter(cell, digit, ruledOut = []) {
    if (this.givens[cell] || this.entries[cell].digit === digit) return;
    this.#move([cell, ...ruledOut], (entry, each) => (each === cell ? { ...entry, digit } : withoutNote(entry, digit)));
  }

  /** Gives a note to the empty cells among these, or takes it away if they all have it. @type {(cells: number[], note: number) => void} */
  toggleNote(cells, note) {
    const empty = cells.filter((cell) => !this.entries[cell].digit);
    const allHaveIt = empty.every((cell) => this.entries[cell].notes.includes(note));
    this.#move(empty, (entry) => (allHaveIt ? withoutNote : withNote)(entry, note));
  }

  /** Gives each empty cell these notes. @param {number[][]} notes */
  setNotes(notes) {
    this.#move(this.cells, (entry, cell) => (entry.digit ? entry : { digit: 0, notes: notes[cell] }));
  }

  /** Erases the notes that show in these cells or, if none do, their digits. @param {number[]} cells */
  erase(cells) {
    const noted = cells.filter((cell) => !this.entries[cell].digit && this.entries[cell].notes.length > 0);
    if (noted.length > 0) this.#move(noted, () => ({ digit: 0, notes: [] }));
    else this.#move(cells, ({ notes }) => ({ digit: 0, notes }));
  }

  restart() {
    this.#move(this.cells, () => ({ digit: 0, notes: [] }));
  }

  /** Replaces every digit, and keeps the notes. @param {number[]} digits */
  fill(digits) {
    this.#move(this.cells, ({ notes }, cell) => ({ digit: digits[cell], notes }));
  }

  /** Takes what another game holds in these cells. @type {(other: Game, cells: number[]) => void} */
  copy(other, cells) {
    this.#move(cells, (_, cell) => other.entries[cell]);
  }

  undo() {
    this.#apply(this.#undo.pop(), this.#redo);
  }

  redo() {
    this.#apply(this.#redo.pop(), this.#undo);
  }

  /** Undoes a move for good, as when its 1 turns out to be the start of 12. */
  retract() {
    this.#apply(this.#undo.pop(), []);
  }

  forgetHistory() {
    this.#undo = [];
    this.#redo = [];
  }

  /** @type {(cells: number[], change: (entry: Entry, cell: number) => Entry) => void} */
  #move(cells, change) {
    const step = cells.flatMap((cell) => {
      const entry = change(this.entries[cell], cell);
      return this.givens[cell] || same(entry, this.entries[cell]) ? [] : [changeTo(cell, entry)];
    });
    if (step.length === 0) return;
    this.#redo = [];
    this.#apply(step, this.#undo);
    this.#undo = this.#undo.slice(-MOST_UNDO_STEPS);
  }

  /** Takes a step, and puts the way back on a stack. @type {(step: Step | undefined, stack: Step[]) => void} */
  #apply(step, stack) {
    if (!step) return;
    this.updatedAt = Math.max(Date.now(), this.updatedAt + 1);
    stack.push(step.map(([cell]) => changeTo(cell, this.entries[cell])));
    for (const [cell, digit, notes] of step) {
      if (digit !== this.entries[cell].digit) this.isSolved = false;
      this.entries[cell] = { digit, notes };
    }
  }
}

/** @type {(cell: number, entry: Entry) => Step[number]} */
const changeTo = (cell, { digit, notes }) => [cell, digit, notes];

/** @type {(entry: Entry, note: number) => Entry} */
const withNote = ({ digit, notes }, note) => ({ digit, notes: [...new Set([...notes, note])].sort((a, b) => a - b) });

/** @type {(entry: Entry, note: number) => Entry} */
const withoutNote = ({ digit, notes }, note) => ({ digit, notes: notes.filter((other) => other !== note) });
