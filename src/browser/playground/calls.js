/** The Paste tab's calls to the API. */
/** @import {Problem} from "sudoku-validator" */
import { analyze, read, SudokuError, validate } from "sudoku-validator";
import { withoutGrids } from "./secrets.js";

/**
 * @typedef {(route: keyof typeof ROUTES, request: unknown) => Promise<any>} Ask
 *
 * @typedef {object} Exchange
 * @property {string} route
 * @property {unknown} request
 * @property {unknown} [discreet] What is shown of a request that may hold an answer key, until the visitor asks for all.
 * @property {object} [answer]
 * @property {string} [remark] Stands beside the answer.
 */

const ROUTES = { read, validate, analyze };
const SLOW_MILLIS = 3000;

/** The API has found fault with a request. Any other failure of a call stays a SudokuError, and may pass. */
export class Refusal extends Error {
  /**
   * @param {string} route
   * @param {unknown} request
   * @param {Problem} problem
   */
  constructor(route, request, problem) {
    super(problem.detail);
    this.problem = problem;
    this.exchange = { route, request, discreet: withoutGrids(request), answer: problem };
  }
}

/** The client gives the code "unavailable" to whatever is no answer of the API. @param {Problem} problem */
const blamesRequest = ({ code, status }) => code !== "unavailable" && [400, 413, 422].includes(status);

/** Runs one piece of work at a time, and knows how it stands. */
export class Calls {
  /** @type {"idle" | "working" | "slow"} */
  progress = "idle";
  /** What the last piece of work threw. @type {unknown} */
  failure;
  #latest = new AbortController();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Runs some calls in place of any earlier ones. If they are cancelled, it ends quietly. @param {(ask: Ask) => Promise<void>} work */
  async run(work) {
    this.#latest.abort();
    this.#latest = new AbortController();
    this.failure = undefined;
    const { signal } = this.#latest;
    const timer = setTimeout(() => signal.aborted || this.#become("slow"), SLOW_MILLIS);
    this.#become("working");
    try {
      await work((route, request) => ask(route, request, signal));
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    clearTimeout(timer);
    if (!signal.aborted) this.#become("idle");
  }

  /** @param {Calls["progress"]} progress */
  #become(progress) {
    this.progress = progress;
    this.#onChange();
  }
}

/** @type {(route: keyof typeof ROUTES, request: any, signal: AbortSignal) => Promise<unknown>} */
async function ask(route, request, signal) {
  try {
    return await ROUTES[route](request, { signal });
  } catch (error) {
    const isRefusal = error instanceof SudokuError && blamesRequest(error.problem);
    throw isRefusal ? new Refusal(route, request, error.problem) : error;
  }
}
