/** A paste often holds its puzzle's solution. These keep it off the board and out of the panels until it is asked for. */
/** @import {Analysis, AnalyzeRequest, Grid, ReadRequest, Reading} from "sudoku-validator" */
/** @import {Judgement} from "./judge.js" */
/** @import {Puzzle} from "./puzzle.js" */

/** The pasted puzzle, written anew from its reading. @type {(source: ReadRequest, reading: Reading, puzzle: Puzzle) => ReadRequest} */
export const keylessOf = ({ rules, symbols }, { link }, puzzle) => ({
  puzzle: link ?? givensOf(puzzle),
  rules,
  symbols,
});

/** One line if each digit is one letter or numeral, and otherwise rows. @type {(puzzle: Puzzle) => Grid} */
function givensOf({ givens, labels }) {
  const rows = givens.map((row) => row.map((digit) => (digit ? (labels[digit - 1] ?? digit) : null)));
  const marks = rows.flat().map((mark) => mark ?? ".");
  return [...labels, ...marks].every((mark) => /^[a-z\d.]$/i.test(String(mark))) && !labels.includes(".")
    ? marks.join("")
    : rows;
}

/**
 * Whether only a link's own key can tell a board which grid keeps its written or drawn rules.
 * A key that was pasted beside the link is in plain sight, and never goes to a board.
 * @type {(question: AnalyzeRequest, puzzle: Puzzle, analysis?: Analysis) => boolean}
 */
export function needsItsKey(question, { hasUncheckedRules }, analysis) {
  const isLinkAlone = question.solution === undefined && !/[\s,;|]/.test(String(question.puzzle).trim());
  return hasUncheckedRules && isLinkAlone && analysis?.solutionValid === true && analysis.solutions !== "unique";
}

/** Whether the paste has a key, even one that could not be read, or digits that may be one. @param {Judgement} judgement */
export const mayHoldKey = ({ analysis, areDigitsInside }) =>
  areDigitsInside ||
  analysis?.solutionValid !== undefined ||
  analysis?.warnings?.some(({ code }) => code === "unread_key");

/**
 * Setters often leave the solution typed into a link, with or without a slip or a gap. So digits that fill half of the
 * empty cells are taken for that, and fewer for a player's game.
 * @param {Judgement} judgement
 */
export function mayBeSolution({ puzzle, verdict, areDigitsInside }) {
  const emptyCells = puzzle.givens.flat().filter((digit) => digit === 0).length;
  return Boolean(areDigitsInside && verdict && verdict.emptyCells <= emptyCells / 2);
}

/** Nobody knows which part of a refused paste is a key, so all its grids are left out. @param {unknown} request */
export function withoutGrids(request) {
  if (typeof request !== "object" || request === null) return "…";
  const isSafe = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    ["rules", "symbols"].includes(name) || value === undefined || typeof value === "boolean";
  return Object.fromEntries(Object.entries(request).map(([name, value]) => [name, isSafe(name, value) ? value : "…"]));
}
