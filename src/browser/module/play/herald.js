/** @import {GameState, SudokuBoardEventMap} from "sudoku-validator" */
/** @import {Keeper} from "./keeper.js" */
import { same } from "../json.js";

/** @typedef {[type: keyof SudokuBoardEventMap, detail: unknown]} News An event for the site. */

/** Knows what a site has heard of a game, and so which events it is owed. */
export class Herald {
  hasNewDigits = false;
  /** The state that the site last heard or set. @type {GameState | undefined} */
  #state;
  /** @type {News[]} */
  #queue = [];

  /** @param {News} news */
  add(...news) {
    this.#queue.push(news);
  }

  /** An event for the site's own state could echo for ever with a site that writes it back late. @param {GameState} state */
  siteKnows(state) {
    this.#state = state;
  }

  /** How the game has changed. Each event is made when its turn comes, after the listeners of the last. @param {Keeper} keeper @returns {Generator<News>} */
  *changes(keeper) {
    if (!keeper.isOpen) return;
    if (this.hasNewDigits) {
      this.hasNewDigits = false;
      yield ["change", keeper.game.rows];
    }
    const { state, isNew } = keeper.game;
    if (this.#state ? same(state, this.#state) : isNew) return;
    this.#state = state;
    yield ["statechange", keeper.game.state];
  }

  /** What else has happened since this was last asked. */
  takeQueue() {
    return this.#queue.splice(0);
  }
}
