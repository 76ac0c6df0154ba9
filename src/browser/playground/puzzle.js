/** What the playground needs to know of a puzzle that has been read. */
/** @import {ReadRequest, Reading} from "sudoku-validator" */

/**
 * @typedef {object} Puzzle
 * @property {number[][]} givens
 * @property {string[]} labels How each digit is written, from 1.
 * @property {boolean} hasUncheckedRules Whether it has rule text or unread drawings.
 * @property {boolean} hasFog
 */

/** Only a link has a list of drawings, empty or not. @param {Reading} reading */
export const isLink = (reading) => reading.drawings !== undefined;

/** @type {(source: ReadRequest, reading: Reading) => Puzzle} */
export function puzzleOf({ symbols }, { puzzle, about, fog = false, warnings = [] }) {
  return {
    givens: puzzle,
    labels: Array.from(symbols ?? puzzle.map((_, i) => i + 1), String),
    hasUncheckedRules: Boolean(about?.ruleset?.trim()) || warnings.some(({ code }) => code === "unread_drawings"),
    hasFog: fog,
  };
}
