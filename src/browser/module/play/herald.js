/** @import {GameState, SudokuBoardEventMap, Value} from "sudoku-validator" */
/** @import {Session} from "./session.js" */
import { same } from "../json.js";

/** @typedef {[type: keyof SudokuBoardEventMap, detail: unknown]} News An event for the site. */

/**
 * Knows what a site has heard or set of a game, and so which events it is owed.
 * An event for the site's own change could echo for ever with a site that writes it back late.
 */
export class Herald {
  /** @type {Value[][]} */
  knownRows = [];
  /** @type {GameState | undefined} */
  knownState;
  #wasUnsaved = false;
  /** @type {News[]} */
  #queue = [];

  /** @param {News} news */
  add(...news) {
    this.#queue.push(news);
  }

  /** What has been added since this was last asked. */
  takeQueue() {
    return this.#queue.splice(0);
  }

  /**
   * How the game has changed. Each event is made when its turn comes, after the listeners of the last.
   * @param {Session} session
   * @returns {Generator<News>}
   */
  *changes(session) {
    if (!same(session.game.digitsOf(this.knownRows), session.game.digits)) {
      this.knownRows = session.game.rows;
      yield ["change", session.game.rows];
    }
    // Neither a new game nor the passing of time is news, for either could overwrite a game that was played elsewhere.
    const { state } = session;
    if (!session.game.isNew && !same(timeless(state), timeless(this.knownState))) {
      this.knownState = state;
      yield ["statechange", session.state];
    }
    const hasFailed = session.isUnsaved && !this.#wasUnsaved;
    this.#wasUnsaved = session.isUnsaved;
    if (hasFailed) yield ["unsaved", session.state];
  }
}

/** @param {GameState | undefined} state */
const timeless = (state) => ({ ...state, elapsed: 0 });
