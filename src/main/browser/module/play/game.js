/**
 * @typedef {{digit: number, notes: number[]}} Entry What a cell holds. Its notes show only while its digit is 0.
 * @typedef {{cell: number, entry: Entry}} Step A cell, and the entry that it would go back to.
 */

/** A player's digits and notes, with undo. It knows no rule but that givens stay. */
export class Game {
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];

  /**
   * @param {number} size
   * @param {number[]} givens With 0 for an empty cell.
   */
  constructor(size, givens) {
    this.size = size;
    this.givens = givens;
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

  get isUntouched() {
    return this.entries.every(({ digit, notes }, cell) => digit === this.givens[cell] && notes.length === 0);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Replaces everything but the givens, and forgets the history. @param {Entry[]} entries */
  load(entries) {
    this.entries = this.givens.map((digit, cell) => (digit ? { digit, notes: [] } : entries[cell]));
    this.#past = [];
    this.#future = [];
  }

  /** Loads digits and keeps the notes. What is missing, -1 or no whole number is an empty cell. @param {unknown[][]} rows */
  fill(rows) {
    const entries = this.entries.map(({ notes }, cell) => {
      const value = Number(rows[Math.floor(cell / this.size)]?.[cell % this.size]);
      return { digit: this.givens[cell] || (Number.isInteger(value) && value !== -1 ? value : 0), notes };
    });
    if (entries.some(({ digit }, cell) => digit !== this.entries[cell].digit)) this.load(entries);
  }

  clear() {
    this.load(this.givens.map(() => ({ digit: 0, notes: [] })));
  }

  // Each move returns the cell that it changed, or undefined if it changed none.

  /** @type {(cell: number, digit: number) => number | undefined} */
  enter(cell, digit) {
    const entry = this.entries[cell];
    return entry.digit === digit ? undefined : this.#move(cell, { ...entry, digit });
  }

  /** @type {(cell: number, note: number) => number | undefined} */
  toggleNote(cell, note) {
    const { digit, notes } = this.entries[cell];
    if (digit) return undefined;
    const toggled = notes.includes(note) ? notes.filter((other) => other !== note) : [...notes, note].sort((a, b) => a - b);
    return this.#move(cell, { digit, notes: toggled });
  }

  /** Erases the digit or, if there is none, the notes. @param {number} cell */
  erase(cell) {
    const { digit, notes } = this.entries[cell];
    return digit || notes.length === 0 ? this.enter(cell, 0) : this.#move(cell, { digit, notes: [] });
  }

  undo() {
    return this.#apply(this.#past.pop(), this.#future);
  }

  redo() {
    return this.#apply(this.#future.pop(), this.#past);
  }

  /** Undoes a move for good, as when its 1 turns out to be the start of 12. */
  retract() {
    return this.#apply(this.#past.pop(), []);
  }

  /** @type {(cell: number, entry: Entry) => number | undefined} */
  #move(cell, entry) {
    if (this.givens[cell]) return undefined;
    this.#future = [];
    return this.#apply({ cell, entry }, this.#past);
  }

  /** Takes a step, and puts the way back on a stack. @type {(step: Step | undefined, stack: Step[]) => number | undefined} */
  #apply(step, stack) {
    if (!step) return undefined;
    stack.push({ cell: step.cell, entry: this.entries[step.cell] });
    this.entries[step.cell] = step.entry;
    return step.cell;
  }
}
