/** @import {CanonicalRules, PuzzleRequest, Reading} from "sudoku-validator" */

/**
 * @typedef {Partial<PuzzleRequest> & {saveAs?: string}} Source A puzzle as the site wrote it, and the name of its save.
 *
 * @typedef {object} Puzzle
 * @property {CanonicalRules} rules
 * @property {string[]} labels How each digit is written, from 1.
 * @property {number[] | undefined} givens Undefined until they are known.
 * @property {boolean} isDraft Whether the API has yet to read it.
 * @property {Reading["about"]} [about]
 * @property {Reading["drawings"]} [drawings]
 * @property {number} [drawingsOmitted]
 * @property {Reading["warnings"]} [warnings]
 */

export const CLASSIC = { size: 9, box: { rows: 3, cols: 3 } };

/**
 * What is plain without the API: the size, and givens that are written one character to a cell.
 * For a classic puzzle that is everything.
 * @type {(source: Source) => Puzzle}
 */
export function draftOf({ puzzle, rules, symbols }) {
  const stated = Object.entries(rules ?? {}).find(([name]) => name.toLowerCase() === "size")?.[1];
  const size = Number.isInteger(stated) && stated >= 4 && stated <= 25 ? stated : 9;
  const labels = labelsOf(symbols, size);
  const marks = [...(typeof puzzle === "string" ? puzzle : "")];
  const digits = puzzle
    ? marks.map((mark) => labels.indexOf(mark) + 1 || (".0".includes(mark) ? 0 : NaN))
    : blank(size);
  const givens = digits.length === size * size && !digits.includes(NaN) ? digits : undefined;
  const isDraft = Boolean(rules || symbols || !givens);
  return { rules: isDraft ? { size } : CLASSIC, labels, givens, isDraft };
}

/** @type {(source: Source, reading: Reading) => Puzzle} */
export function puzzleOf({ symbols }, { puzzle, rules, about, drawings, drawingsOmitted, warnings }) {
  return {
    rules,
    labels: labelsOf(symbols, rules.size),
    givens: puzzle.flat(),
    isDraft: false,
    about,
    drawings,
    drawingsOmitted,
    warnings,
  };
}

/** Whether a link has words or drawings that may hold a rule which the API does not check. @param {Puzzle} puzzle */
export const mayHaveUncheckedRules = (puzzle) => Boolean(puzzle.about?.ruleset?.trim()) || hasUnreadDrawings(puzzle);

/** @param {Puzzle} puzzle */
export const hasUnreadDrawings = ({ warnings = [] }) => warnings.some(({ code }) => code === "unread_drawings");

/** @type {(size: number) => number[]} */
export const blank = (size) => Array(size * size).fill(0);

/** A digit outside 1..N has no label, and shows as its number. @type {(puzzle: Puzzle, digit: number) => string} */
export const labelOf = ({ labels }, digit) => labels[digit - 1] ?? String(digit);

/** @type {(symbols: Source["symbols"], size: number) => string[]} */
export function labelsOf(symbols, size) {
  const named = Array.from(symbols ?? []);
  return Array.from({ length: size }, (_, i) => String(named[i] ?? i + 1));
}
