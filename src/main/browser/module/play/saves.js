/**
 * Keeps games in localStorage, one for each puzzle. Every later release must find and open what is stored here, so
 * the key never changes, and a new form needs a new version beside a reader for the old.
 *
 * Version 1 is {"version": 1, "digits": [5, 0, …], "notes": [[], [1, 2], …]}, with N² of each in reading order.
 */
/** @import {Game} from "./game.js" */
/** @import {Source} from "./puzzle.js" */

/** The 64-bit FNV-1a hash of the puzzle as the site wrote it. @param {Source} source */
function keyOf({ puzzle, rules, symbols }) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([puzzle, rules, symbols]))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `sudoku-board:${hash.toString(16)}`;
}

/** @type {(source: Source, game: Game) => void} */
export function store(source, game) {
  const saved = { version: 1, digits: game.digits, notes: game.entries.map((entry) => entry.notes) };
  try {
    if (game.isUntouched) localStorage.removeItem(keyOf(source));
    else localStorage.setItem(keyOf(source), JSON.stringify(saved));
  } catch {
    // Storage is full or blocked. The game goes on without it.
  }
}

/** Loads the stored game, if there is one and it is whole. @type {(source: Source, game: Game) => void} */
export function restore(source, game) {
  const isNote = (/** @type {number} */ note) => Number.isInteger(note) && note >= 1 && note <= game.size;
  try {
    const { version, digits, notes } = JSON.parse(localStorage.getItem(keyOf(source)) ?? "{}");
    if (version !== 1 || digits.length !== game.givens.length) return;
    const entries = game.givens.map((_, cell) => ({ digit: digits[cell], notes: notes[cell] }));
    if (entries.every((entry) => Number.isInteger(entry.digit) && entry.notes.every(isNote))) game.load(entries);
  } catch {
    // Storage is blocked or damaged. The game starts afresh.
  }
}
