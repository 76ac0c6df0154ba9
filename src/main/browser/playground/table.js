/** @import {ValidateRequest} from "sudoku-validator" */
/** @import {Exchange} from "./panels.js" */
import { SudokuBoard } from "sudoku-validator";
import { find } from "./page.js";
import { showExchange, showSnippet } from "./panels.js";

/** @typedef {Pick<ValidateRequest, "puzzle" | "rules" | "symbols"> & {grid?: number[][]}} Game What makes a board. */

/** What one tab has laid out: a board and its panels. It keeps them while another tab is on show. */
export class Table {
  /** @type {Table | undefined} */
  static #current;
  /** @type {SudokuBoard | undefined} */
  board;
  /** @type {Game | undefined} */
  #game;
  /** @type {Exchange | undefined} */
  #exchange;

  static startOver() {
    const table = Table.#current;
    if (!table?.board || !confirm("Erase all your digits and notes?")) return;
    table.board.grid = null;
    // The panels and the desk follow this as they would a player's edit.
    table.board.dispatchEvent(new CustomEvent("change", { detail: table.board.grid }));
  }

  open() {
    Table.#current = this;
    this.#show();
  }

  /**
   * Lays out a new board. The caller decides whether to put the game's `grid` on it, or leave it its saved digits.
   * @param {Game} game
   */
  lay(game) {
    const board = Object.assign(new SudokuBoard(), { puzzle: game.puzzle, rules: game.rules, symbols: game.symbols });
    board.setAttribute("save", "");
    const record = (/** @type {unknown} */ answer) => {
      if (board === this.board) this.record({ route: "validate", request: board.request, answer });
    };
    board.addEventListener("change", () => record(undefined));
    board.addEventListener("verdict", ({ detail }) => record(detail));
    board.addEventListener("problem", ({ detail }) => record(detail));
    this.board = board;
    this.#game = game;
    queueMicrotask(() => this.#exchange ?? record(undefined)); // By then the board has its saved digits.
    this.#show();
    return board;
  }

  clear() {
    this.board = this.#game = this.#exchange = undefined;
    this.#show();
  }

  /** @param {Exchange} exchange */
  record(exchange) {
    this.#exchange = exchange;
    this.#show();
  }

  #show() {
    if (Table.#current !== this) return;
    const place = find("board", HTMLElement);
    if (place.firstChild !== this.board) place.replaceChildren(this.board ?? "");
    find("table", HTMLElement).classList.toggle("bare", !this.board);
    showExchange(this.#exchange);
    showSnippet(this.#game);
  }
}
