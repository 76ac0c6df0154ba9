/** Calls the API, or the web package's own judge. */
/** @import * as Api from "sudoku-validator" */
import { parseJson } from "./json.js";

/**
 * @typedef {{status: number, answer?: any}} Outcome The status is 0 if there was no answer.
 * @typedef {object} Judge The API, or the web package's own judge.
 * @property {(route: string, body: string, timeout: number, signal?: AbortSignal) => Promise<Outcome>} attempt
 * @property {(route: string, status: number) => string} excuse Why there is neither an answer nor a problem.
 */

/** It doubles, so three retries wait 5.6 s or more. The search throttle admits a call every 5 s. */
const FIRST_PAUSE_MILLIS = 800;

/** @type {Judge | undefined} */
let localJudge;

/** Has this judge answer every call that names no endpoint. @param {Judge} judge */
export function useLocalJudge(judge) {
  localJudge = judge;
}

/** Whether a call with these options stays in the page, and so costs nothing. @param {Api.Options} [options] */
export const isLocal = (options) => Boolean(localJudge) && !options?.endpoint;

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
  "validate",
  (answer) => typeof answer.valid === "boolean" && Array.isArray(answer.violations),
);

/**
 * Does this puzzle have exactly one solution?
 * @type {(request: Api.AnalyzeRequest | Api.Grid, options?: Api.Options) => Promise<Api.Analysis>}
 */
export const analyze = route(
  "analyze",
  (answer) => typeof answer.solutions === "string" && Array.isArray(answer.violations),
);

/**
 * How are this puzzle and its rules understood?
 * @type {(request: Api.ReadRequest | Api.Grid, options?: Api.Options) => Promise<Api.Reading>}
 */
export const read = route(
  "read",
  (answer) => Array.isArray(answer.puzzle) && answer.rules?.size === answer.puzzle.length,
);

/** Whether the service, and not the request, is at fault. @param {Api.Problem} problem */
export const isOutage = ({ code, status }) => code === "unavailable" || isPassing(status);

/** Whether a failure may be gone at the next try. @param {number} status 0 if there was no answer */
const isPassing = (status) => status === 0 || status === 429 || status >= 500;

/**
 * Calls settle in the order in which they were made, so a late answer never lands on a newer one.
 * A call with a signal waits for no other: its caller cancels what is outdated.
 * @param {string} name
 * @param {(answer: any) => boolean} isAnswer Tells the route's answer from a 200 that something else sent.
 */
function route(name, isAnswer) {
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();
  return (/** @type {unknown} */ request, /** @type {Api.Options} */ options = {}) => {
    const answer = call(name, isAnswer, request, options);
    if (options.signal) return answer;
    const inTurn = Promise.allSettled([previous, answer]).then(() => answer);
    previous = inTurn;
    return inTurn;
  };
}

/** @type {(name: string, isAnswer: (answer: any) => boolean, request: unknown, options: Api.Options) => Promise<any>} */
async function call(name, isAnswer, request, { endpoint, signal, timeout = 12_000, retries = 3 }) {
  const judge = endpoint ? apiAt(endpoint) : (localJudge ?? apiAt(home()));
  const body = typeof request === "string" ? request : JSON.stringify(request);
  for (let tries = 0; ; tries++) {
    const { status, answer } = await judge.attempt(name, body, timeout, signal);
    signal?.throwIfAborted();
    if (status === 200 && answer && isAnswer(answer)) return answer;
    if (!isPassing(status) || tries >= retries) {
      const isProblem = status !== 200 && answer?.code && answer.detail;
      throw new SudokuError(isProblem ? answer : unavailable(status, judge.excuse(name, status)));
    }
    await pause(FIRST_PAUSE_MILLIS * 2 ** tries * (1 + Math.random() / 2), signal);
  }
}

/** @type {(status: number, detail: string) => Api.Problem} */
const unavailable = (status, detail) => ({ title: "Unavailable", status, code: "unavailable", detail });

/** Where this module came from. It keeps a stage or base path if the module is at its usual place under one. */
function home() {
  return /^(.*)\/v1\/sudoku-validator\.js(\?|#|$)/.exec(import.meta.url)?.[1] ?? new URL(import.meta.url).origin;
}

/** @type {(endpoint: string) => Judge} */
function apiAt(endpoint) {
  const urlOf = (/** @type {string} */ name) => `${endpoint.replace(/\/+$/, "")}/v1/${name}`;
  return {
    attempt: (name, ...rest) => post(urlOf(name), ...rest),
    excuse: (name, status) =>
      status ? `${urlOf(name)} sent status ${status}, but no answer of the API.` : `${urlOf(name)} did not answer.`,
  };
}

/** @type {(url: string, body: string, timeout: number, signal?: AbortSignal) => Promise<Outcome>} */
async function post(url, body, timeout, signal) {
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
