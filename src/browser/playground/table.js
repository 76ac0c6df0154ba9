/** @import {ValidateRequest} from "sudoku-validator" */
/** @import {Exchange} from "./panels.js" */
import { SudokuBoard } from "sudoku-validator";
import { same } from "../module/json.js";
import { find } from "./page.js";
import { showExchange, showSnippet } from "./panels.js";

/**
 * @typedef {Pick<ValidateRequest, "puzzle" | "rules" | "symbols">} Spelling A puzzle as a board is given it.
 * @typedef {Spelling & {grid?: number[][]}} Game A puzzle, and any digits that a player brought with it.
 */

/** What one tab has laid out: a board and its panels. It keeps them while another tab is on show. */
export class Table {
  /** @type {Table | undefined} */
  static #current;
  /** @type {SudokuBoard | undefined} */
  #board;
  /** @type {Game | undefined} */
  #game;
  /** The board's last check. @type {Exchange | undefined} */
  #checked;
  /** @type {Exchange | undefined} */
  #pinned;

  open() {
    Table.#current = this;
    this.#show();
  }

  /**
   * Lays out a new board, which finds its own saved game. Digits that a player brought get a save of their own, so they
   * never replace another game of that puzzle, and the same digits lead back to the same game.
   * That save is found by its name, whose form must therefore never change.
   * @param {Game} game
   */
  lay(game) {
    const { grid, ...spelling } = game;
    const board = Object.assign(new SudokuBoard(), spelling, { save: true }, grid && { saveAs: `paste ${grid}`, grid });
    const record = (/** @type {object | undefined} */ answer) => {
      if (!this.has(board)) return;
      this.#checked = { route: "validate", request: board.request, answer };
      this.pin(undefined);
    };
    board.addEventListener("change", () => record(undefined));
    board.addEventListener("verdict", ({ detail }) => record(detail));
    board.addEventListener("problem", ({ detail }) => record(detail));
    board.addEventListener("statechange", () => this.#show());
    this.#board = board;
    this.#game = game;
    this.#show();
    return board;
  }

  /** A board that has been cleared away may still get an answer. @param {SudokuBoard} board */
  has(board) {
    return board === this.#board;
  }

  clear() {
    this.#board = this.#game = this.#checked = this.#pinned = undefined;
    this.#show();
  }

  /** Has the panels show a call that was not the board's, until the player moves or checks. @param {Exchange | undefined} exchange */
  pin(exchange) {
    this.#pinned = exchange;
    this.#show();
  }

  /** What Check would send, with its answer if it has been sent. */
  get #boardsExchange() {
    const request = this.#board?.request;
    return same(request, this.#checked?.request) ? this.#checked : { route: "validate", request };
  }

  #show() {
    if (Table.#current !== this) return;
    const place = find("board", HTMLElement);
    if (place.firstChild !== this.#board) place.replaceChildren(this.#board ?? "");
    find("table", HTMLElement).classList.toggle("bare", !this.#board);
    showExchange(this.#pinned ?? this.#boardsExchange);
    showSnippet(this.#game);
  }
}
