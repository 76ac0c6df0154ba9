/** What a board asks the API. Its puzzle is sent as the site wrote it, so that a link brings its rules and its key. */
/** @import {ReadRequest, ValidateRequest} from "sudoku-validator" */
/** @import {Game} from "./game.js" */
/** @import {Source} from "./puzzle.js" */

/** A board with no `puzzle` has an empty one. @type {(source: Source, size: number) => ReadRequest} */
export const puzzleRequest = ({ puzzle, rules, symbols }, size) => ({
  puzzle: puzzle ?? Array(size * size).fill(null),
  rules,
  symbols,
});

/** @type {(source: Source, game: Game, labels: string[], findMistakes: boolean) => ValidateRequest} */
export function gridRequest(source, game, labels, findMistakes) {
  const { rules, symbols } = source;
  const grid = symbols ? game.rows.map((row) => row.map((digit) => labels[digit - 1] ?? null)) : game.rows;
  // A killer has no givens, and yet a digit can be wrong in it.
  const isSetByRules = Object.keys(rules ?? {}).some((name) => !/^(size|box)$/i.test(name));
  const { puzzle } = findMistakes && isSetByRules ? puzzleRequest(source, game.size) : source;
  return { grid, puzzle, findMistakes: puzzle ? findMistakes : undefined, rules, symbols };
}
