/** Asks the API all that there is to know of a paste. */
/** @import {Analysis, AnalyzeRequest, ReadRequest, Reading, Verdict} from "sudoku-validator" */
/** @import {Ask, Exchange} from "./calls.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @import {Members} from "./paste.js" */
/** @import {Game} from "./table.js" */
import { SudokuError } from "sudoku-validator";
import { isLink, puzzleOf } from "./puzzle.js";
import { spellingOf } from "./spelling.js";
import { moveOldSave } from "./stored.js";

/**
 * @typedef {object} Judgement
 * @property {Puzzle} puzzle
 * @property {Game} game
 * @property {AnalyzeRequest} question
 * @property {Analysis} [analysis] Unless the paste is a full grid, which is no puzzle, or there was an outage.
 * @property {SudokuError} [outage] Why a puzzle has no analysis. It can be played all the same.
 * @property {Verdict} [verdict] If the paste has a player's digits.
 * @property {Exchange} [exchange] The call that gave the verdict on a full grid.
 */

/** These only choose what an answer includes, which the page does itself. */
const OPTION = /^(includeGrid|includeSolution|findMistakes|advise)$/i;

/** @type {(request: Members | string, ask: Ask) => Promise<Judgement>} */
export async function judge(request, ask) {
  if (typeof request === "string") return judge(await ask("read", request), ask);
  const members = Object.entries(request);
  const { grid, solution, ...rest } = Object.fromEntries(members.filter(([name]) => !OPTION.test(name)));
  const source = /** @type {ReadRequest} */ ({ puzzle: grid, ...rest });
  /** @type {Reading} */
  const reading = await ask("read", source);
  const question = { ...source, solution };
  const game = spellingOf(source, reading);
  const basics = { question, game, puzzle: puzzleOf(source, reading) };
  moveOldSave(source, reading);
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
    const exchange = { route: "validate", request: played, answer: verdict };
    return { ...basics, game: { ...game, puzzle: undefined, grid: verdict.grid }, verdict, exchange };
  }

  const { analysis, outage } = await analysisOf(question, ask);
  if (!hasBoth && !reading.grid) return { ...basics, analysis, outage };
  const asksForMistakes = members.some(([name, value]) => /^findMistakes$/i.test(name) && value);
  const findMistakes = (asksForMistakes && analysis && analysis.solutions !== "none") || undefined;
  const verdict = await ask("validate", { ...played, findMistakes });
  // Setters often leave the solution in their links, and it shows only on request.
  const mayBeSolution = !hasBoth && verdict.valid && verdict.matchesSolution !== false;
  return { ...basics, game: mayBeSolution ? game : { ...game, grid: verdict.grid }, analysis, outage, verdict };
}

/**
 * One call brings the advice too, since a deployment throttles this route hardest.
 * @type {(question: AnalyzeRequest, ask: Ask) => Promise<Pick<Judgement, "analysis" | "outage">>}
 */
async function analysisOf(question, ask) {
  try {
    return { analysis: await ask("analyze", { ...question, advise: true }) };
  } catch (error) {
    if (error instanceof SudokuError) return { outage: error };
    throw error;
  }
}
