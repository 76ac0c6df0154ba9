/** The Paste tab's calls to the API, and the line that says that they are under way. */
/** @import {Problem} from "sudoku-validator" */
import { analyze, read, SudokuError, validate } from "sudoku-validator";
import { write } from "./page.js";

/** @typedef {(route: keyof typeof ROUTES, request: unknown) => Promise<any>} Ask */

const ROUTES = { read, validate, analyze };
const SLOW_MILLIS = 3000;

let latest = new AbortController();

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
    this.exchange = { route, request, answer: problem };
  }
}

/** The client gives the code "unavailable" to whatever is no answer of the API. @param {Problem} problem */
const blamesRequest = ({ code, status }) => code !== "unavailable" && [400, 413, 422].includes(status);

export function cancelCalls() {
  latest.abort();
  latest = new AbortController();
  write("progress", "");
}

/** Runs some calls in place of any earlier ones. If they are cancelled, it ends quietly. @param {(ask: Ask) => Promise<void>} work */
export async function withProgress(work) {
  cancelCalls();
  const { signal } = latest;
  /** @type {Ask} */
  const ask = (route, request) =>
    ROUTES[route](/** @type {any} */ (request), { signal }).catch((error) => {
      throw error instanceof SudokuError && blamesRequest(error.problem)
        ? new Refusal(route, request, error.problem)
        : error;
    });
  const say = (/** @type {string} */ text) => signal.aborted || write("progress", text);
  const timer = setTimeout(say, SLOW_MILLIS, "The service is slow to answer. Still trying…");
  say("Working…");
  try {
    await work(ask);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    say("");
  }
}
