/** Games on a fake storage, opened as a board opens them. */
import { Identity } from "../../module/play/formats.js";
import { Game } from "../../module/play/game.js";
import { Keeper } from "../../module/play/keeper.js";
import { puzzleOf } from "../../module/play/puzzle.js";
import { Save } from "../../module/play/saves.js";
import { rowsOf } from "./puzzles.js";

export const GIVENS = "1000000000000004";
export const READING = { puzzle: rowsOf(GIVENS), rules: { size: 4, box: { rows: 2, cols: 2 } } };

/** A keeper whose puzzle the API has yet to read. Its `read()` is that answer's arrival. */
export function draft({ source = { puzzle: GIVENS, rules: { size: 4 } }, reading = READING, assignment } = {}) {
  const [size, givens] = [reading.rules.size, reading.puzzle.flat()];
  const identity = new Identity(source);
  const save = new Save(identity);
  const keeper = new Keeper(new Game(size, givens), identity, () => save);
  if (assignment) keeper.assign(assignment);
  keeper.open(size, givens);
  keeper.read = () => {
    identity.learn(puzzleOf(source, reading));
    keeper.open(size, givens);
    return keeper;
  };
  return keeper;
}

export const opened = (options) => draft(options).read();
export const digitsOf = (keeper) => keeper.game.digits.join("");
export const enter = (keeper, cell, digit) => keeper.play((game) => game.enter(cell, digit));
export const undo = (keeper) => keeper.play((game) => game.undo());
