/** Asks the API all that there is to know of a paste. */
/** @import {Analysis, AnalyzeRequest, ReadRequest, Reading, Verdict} from "sudoku-validator" */
/** @import {Ask, Exchange} from "./calls.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @import {Members} from "./paste.js" */
/** @import {Game} from "./table.js" */
import { SudokuError } from "sudoku-validator";
import { isLink, puzzleOf } from "./puzzle.js";
import { keylessOf, needsItsKey } from "./secrets.js";
import { spellingOf } from "./spelling.js";
import { moveOldSave } from "./stored.js";

/**
 * @typedef {object} Judgement
 * @property {Puzzle} puzzle
 * @property {Game} game
 * @property {AnalyzeRequest} question The puzzle as it was pasted, with any answer key.
 * @property {ReadRequest} keyless The same puzzle with no key and no entered digit.
 * @property {Analysis} [analysis] Unless the paste is a full grid, which is no puzzle, or there was an outage.
 * @property {SudokuError} [outage] Why a puzzle has no analysis. It can be played all the same.
 * @property {Verdict} [verdict] If the paste has a player's digits.
 * @property {boolean} [areDigitsInside] Whether those were inside a link or a saved game, where the visitor cannot see them.
 * @property {Exchange} [exchange] The call that gave the verdict on a full grid.
 */

/** These only choose what an answer includes, which the page does itself. */
const OPTION = /^(includeGrid|includeSolution|findMistakes|advise|grade|forPlayers)$/i;

/** One call asks for all of it, since a deployment throttles analyze hardest. */
export const EXTRAS = { advise: true, grade: true };

/** @type {(request: Members | string, ask: Ask) => Promise<Judgement>} */
export async function judge(request, ask) {
  if (typeof request === "string") return judge(await ask("read", request), ask);
  const members = Object.entries(request);
  const { grid, solution, ...rest } = Object.fromEntries(members.filter(([name]) => !OPTION.test(name)));
  const source = /** @type {ReadRequest} */ ({ puzzle: grid, ...rest });
  /** @type {Reading} */
  const reading = await ask("read", { ...source, forPlayers: true });
  const puzzle = puzzleOf(source, reading);
  const question = { ...source, solution };
  const keyless = keylessOf(source, reading, puzzle);
  const spelling = spellingOf(keyless, reading);
  moveOldSave(source, reading, spelling);
  const hasBoth = grid !== undefined && "puzzle" in rest;
  // A link or a saved game holds both its puzzle and its digits.
  const played = {
    ...question,
    ...(hasBoth ? { grid } : { grid: source.puzzle, puzzle: undefined }),
    includeGrid: true,
  };

  const isCalledPuzzle = "puzzle" in rest && (hasBoth || solution !== undefined);
  if (!isCalledPuzzle && !isLink(reading) && !reading.puzzle.flat().includes(0)) {
    const verdict = await ask("validate", played);
    const discreet = solution === undefined ? undefined : { ...played, solution: undefined };
    const exchange = { route: "validate", request: played, discreet, answer: verdict };
    const game = { ...spelling, puzzle: undefined, grid: verdict.grid };
    return { puzzle, question, keyless, game, verdict, exchange };
  }

  const { analysis, outage } = await analysisOf(question, ask);
  const game = needsItsKey(question, puzzle, analysis) ? { ...spellingOf(source, reading), holdsKey: true } : spelling;
  const ofPuzzle = { puzzle, question, keyless, game, analysis, outage };
  if (!hasBoth && !reading.grid) return ofPuzzle;
  const asksForMistakes = members.some(([name, value]) => /^findMistakes$/i.test(name) && value);
  const findMistakes = (asksForMistakes && analysis && analysis.solutions !== "none") || undefined;
  const verdict = await ask("validate", { ...played, findMistakes });
  return { ...ofPuzzle, game: { ...game, grid: verdict.grid }, verdict, areDigitsInside: !hasBoth };
}

/** @type {(question: AnalyzeRequest, ask: Ask) => Promise<Pick<Judgement, "analysis" | "outage">>} */
async function analysisOf(question, ask) {
  try {
    return { analysis: await ask("analyze", { ...question, ...EXTRAS }) };
  } catch (error) {
    if (error instanceof SudokuError) return { outage: error };
    throw error;
  }
}
