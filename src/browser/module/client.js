/** Calls the API. */
/** @import * as Api from "sudoku-validator" */
import { parseJson } from "./json.js";

/** Keeps a stage or base path if the module is at its usual place under one. */
const HOME = /^(.*)\/v1\/sudoku-validator\.js(\?|#|$)/.exec(import.meta.url)?.[1] ?? new URL(import.meta.url).origin;

/** It doubles, so three retries wait 5.6 s or more. The search throttle admits a call every 5 s. */
const FIRST_PAUSE_MILLIS = 800;

/** A refusal, or a service that cannot be reached. */
export class SudokuError extends Error {
  /** @param {Api.Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "SudokuError";
    this.problem = problem;
  }
}

/**
 * Is this grid a correct solution, and if not, why not?
 * @type {(request: Api.ValidateRequest | Api.Grid, options?: Api.Options) => Promise<Api.Verdict>}
 */
export const validate = route(
  "/v1/validate",
  (answer) => typeof answer.valid === "boolean" && Array.isArray(answer.violations),
);

/**
 * Does this puzzle have exactly one solution?
 * @type {(request: Api.AnalyzeRequest | Api.Grid, options?: Api.Options) => Promise<Api.Analysis>}
 */
export const analyze = route(
  "/v1/analyze",
  (answer) => typeof answer.solutions === "string" && Array.isArray(answer.violations),
);

/**
 * How are this puzzle and its rules understood?
 * @type {(request: Api.ReadRequest | Api.Grid, options?: Api.Options) => Promise<Api.Reading>}
 */
export const read = route(
  "/v1/read",
  (answer) => Array.isArray(answer.puzzle) && answer.rules?.size === answer.puzzle.length,
);

/** Whether the service, and not the request, is at fault. @param {Api.Problem} problem */
export const isOutage = ({ code, status }) => code === "unavailable" || isPassing(status);

/** Whether a failure may be gone at the next try. @param {number} status 0 if there was no answer */
const isPassing = (status) => status === 0 || status === 429 || status >= 500;

/**
 * Calls settle in the order in which they were made, so a late answer never lands on a newer one.
 * A call with a signal waits for no other: its caller cancels what is outdated.
 * @param {string} path
 * @param {(answer: any) => boolean} isAnswer Tells the route's answer from a 200 that something else sent.
 */
function route(path, isAnswer) {
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();
  return (/** @type {unknown} */ request, /** @type {Api.Options} */ options = {}) => {
    const answer = post(path, isAnswer, request, options);
    if (options.signal) return answer;
    const inTurn = Promise.allSettled([previous, answer]).then(() => answer);
    previous = inTurn;
    return inTurn;
  };
}

/** @type {(path: string, isAnswer: (answer: any) => boolean, request: unknown, options: Api.Options) => Promise<any>} */
async function post(path, isAnswer, request, { endpoint, signal, timeout = 12_000, retries = 3 }) {
  const url = (endpoint || HOME).replace(/\/+$/, "") + path;
  const body = typeof request === "string" ? request : JSON.stringify(request);
  for (let tries = 0; ; tries++) {
    const { status, answer } = await attempt(url, body, timeout, signal);
    signal?.throwIfAborted();
    if (status === 200 && answer && isAnswer(answer)) return answer;
    if (!isPassing(status) || tries >= retries) throw new SudokuError(problemOf(url, status, answer));
    await pause(FIRST_PAUSE_MILLIS * 2 ** tries * (1 + Math.random() / 2), signal);
  }
}

/** @type {(url: string, status: number, answer: any) => Api.Problem} */
function problemOf(url, status, answer) {
  if (status !== 200 && answer?.code && answer.detail) return answer;
  const detail = status ? `${url} sent status ${status}, but no answer of the API.` : `${url} did not answer.`;
  return { title: "Unavailable", status, code: "unavailable", detail };
}

/** @type {(url: string, body: string, timeout: number, signal?: AbortSignal) => Promise<{status: number, answer?: any}>} */
async function attempt(url, body, timeout, signal) {
  const timer = AbortSignal.timeout(timeout);
  try {
    // The default Content-Type, text/plain, saves the round trip of a preflight.
    const response = await fetch(url, {
      method: "POST",
      body,
      signal: signal ? AbortSignal.any([signal, timer]) : timer,
    });
    return { status: response.status, answer: parseJson(await response.text()) };
  } catch {
    return { status: 0 };
  }
}

/** Waits, but no longer than until the signal aborts. @type {(millis: number, signal?: AbortSignal) => Promise<void>} */
export function pause(millis, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(end, millis);
    signal?.addEventListener("abort", end);
    function end() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    }
  });
}
