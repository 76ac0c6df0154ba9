/** @import {Problem} from "sudoku-validator" */
/** @import {Call} from "./call.js" */
/** @import {Source} from "./puzzle.js" */
/** @import {Settings} from "./session.js" */
import { isLocal, read, validate } from "../client.js";
import { blank, draftOf, puzzleOf } from "./puzzle.js";
import { puzzleRequest } from "./requests.js";

/** What is known of a puzzle, and the first call to its judge. */
export class Reader {
  #source;
  /** Whether the judge has answered, or has been sent a request to start it. */
  #isWarm = false;

  /**
   * @param {Source} source
   * @param {Call} call
   */
  constructor(source, call) {
    this.#source = source;
    this.call = call;
    this.puzzle = draftOf(source);
  }

  /**
   * A classic puzzle needs no reading. A judge in the page is asked all the same, so that it loads while there is a network.
   * @param {Settings} settings
   */
  isDue(settings) {
    return this.puzzle.isDraft || (isLocal(settings) && !this.#isWarm && !settings.readonly);
  }

  /** @type {(settings: Settings, onProblem: (problem: Problem) => void) => void} */
  read({ endpoint }, onProblem) {
    this.call.run(
      (options) => read(puzzleRequest(this.#source, this.puzzle.rules.size), { endpoint, ...options }),
      (reading) => {
        this.#isWarm = true;
        if (this.puzzle.isDraft) this.puzzle = puzzleOf(this.#source, reading);
      },
      onProblem,
    );
  }

  /** Any request starts the API's function, so that it is warm by the first check. @param {Settings} settings */
  warmUp(settings) {
    if (this.#isWarm || this.isDue(settings) || settings.readonly) return;
    this.#isWarm = true;
    const options = { endpoint: settings.endpoint, signal: new AbortController().signal, retries: 0 };
    validate({ grid: blank(this.puzzle.rules.size) }, options).catch(() => {});
  }
}
