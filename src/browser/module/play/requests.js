/** What a board asks the API. Its puzzle is sent as the site wrote it, so that a link brings its rules and its key. */
/** @import {ReadRequest, ValidateRequest} from "sudoku-validator" */
/** @import {Game} from "./game.js" */
/** @import {Source} from "./puzzle.js" */

/** A board with no `puzzle` has an empty one. @type {(source: Source, game: Game) => ReadRequest} */
export const puzzleRequest = ({ puzzle, rules, symbols }, { cells }) => ({
  puzzle: puzzle ?? cells.map(() => null),
  rules,
  symbols,
});

/** @type {(source: Source, game: Game, labels: string[], findMistakes: boolean) => ValidateRequest} */
export function gridRequest(source, game, labels, findMistakes) {
  const { rules, symbols } = source;
  const grid = symbols ? game.rows.map((row) => row.map((digit) => labels[digit - 1] ?? null)) : game.rows;
  // A killer has no givens, and yet a digit can be wrong in it.
  const isSetByRules = Object.keys(rules ?? {}).some((name) => !/^(size|box)$/i.test(name));
  const { puzzle } = findMistakes && isSetByRules ? puzzleRequest(source, game) : source;
  return { grid, puzzle, findMistakes: puzzle ? findMistakes : undefined, rules, symbols };
}
