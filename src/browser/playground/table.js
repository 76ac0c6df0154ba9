/** @import {ValidateRequest} from "sudoku-validator" */
/** @import {Exchange} from "./calls.js" */
import { SudokuBoard } from "sudoku-validator";
import { same } from "../module/json.js";
import { saveNameOf } from "./stored.js";

/**
 * @typedef {Pick<ValidateRequest, "puzzle" | "rules" | "symbols">} Spelling A puzzle as a board is given it.
 * @typedef {Spelling & {grid?: number[][], holdsKey?: boolean}} Game A puzzle, any digits that a player brought with it,
 *   and whether it is a link with its answer key inside.
 */

/** What one tab has laid out: a board, and the call that its panels show. It keeps them while another tab is open. */
export class Table {
  /** @type {SudokuBoard | undefined} */
  board;
  /** @type {Game | undefined} */
  game;
  /** Whether the panels show a request with its answer key. */
  showsKey = false;
  /** The board's last check. @type {Exchange | undefined} */
  #checked;
  /** @type {Exchange | undefined} */
  #pinned;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Lays out a new board, which finds its own saved game. Digits that a player brought get a save of their own, so they
   * never replace another game of that puzzle, and the same digits lead back to the same game.
   * @param {Game} game
   */
  lay(game) {
    const { puzzle, rules, symbols, grid } = game;
    const board = Object.assign(
      new SudokuBoard(),
      { puzzle, rules, symbols, save: true },
      grid && { saveAs: saveNameOf(grid), grid },
    );
    const record = (/** @type {CustomEvent<object>} */ { detail }) => {
      // A board that has been cleared away may still get an answer.
      if (board !== this.board) return;
      this.#checked = { route: "validate", request: board.request, answer: detail };
      this.pin(undefined);
    };
    board.addEventListener("change", () => board === this.board && this.pin(undefined));
    board.addEventListener("verdict", record);
    board.addEventListener("problem", record);
    board.addEventListener("statechange", this.#onChange);
    this.clear();
    this.board = board;
    this.game = game;
    return board;
  }

  clear() {
    this.board = this.game = this.#checked = undefined;
    this.pin(undefined);
  }

  /** Has the panels show a call that was not the board's, until the player moves or checks. @param {Exchange | undefined} exchange */
  pin(exchange) {
    this.#pinned = exchange;
    this.showsKey = false;
    this.#onChange();
  }

  toggleKey() {
    this.showsKey = !this.showsKey;
    this.#onChange();
  }

  /** The pinned call. Otherwise what Check would send, with its answer if it has been sent. @returns {Exchange | undefined} */
  get exchange() {
    const request = this.board?.request;
    if (this.#pinned) return this.#pinned;
    return same(request, this.#checked?.request) ? this.#checked : { route: "validate", request };
  }
}
