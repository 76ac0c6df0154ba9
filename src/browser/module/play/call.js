/** @import {Options, Problem} from "sudoku-validator" */
import { isOutage, SudokuError } from "../client.js";

const SLOW_MILLIS = 3000;
const DEADLINE_MILLIS = 15_000;

/** The pauses between attempts double. They begin where those of the client's own retries end. */
const FIRST_PAUSE_MILLIS = 5000;
const LONGEST_PAUSE_MILLIS = 30_000;

/** @type {Problem} */
const TOO_LATE = { title: "Unavailable", status: 0, code: "unavailable", detail: "No answer came in time." };

/**
 * One kind of call to the judge, of which only the latest matters, and how that one stands.
 * After an outage it rests, and is then ready for another attempt. After a refusal it is not.
 */
export class Call {
  /** @type {"ready" | "resting" | "waiting" | "slow" | "refused"} */
  state = "ready";
  /** Why the last attempt failed. It stays through the next one. @type {Problem | undefined} */
  problem;
  #pauseMillis = FIRST_PAUSE_MILLIS;
  #latest = new AbortController();
  #onChange;

  /** @param {() => void} onChange Hears of each change that no caller made. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isUnderWay() {
    return this.state === "waiting" || this.state === "slow";
  }

  /** Forgets what is under way or has failed. */
  reset() {
    this.#enter("ready");
    this.problem = undefined;
    this.#pauseMillis = FIRST_PAUSE_MILLIS;
  }

  /** Is not ready for a while. @param {number} millis */
  rest(millis) {
    this.#enter("resting");
    this.#after(millis, () => (this.state = "ready"));
  }

  /** Cuts a rest short. */
  wake() {
    if (this.state === "resting") this.#enter("ready");
  }

  /**
   * Makes an attempt.
   * @template Answer
   * @param {(options: Options) => Promise<Answer>} ask
   * @param {(answer: Answer) => void} onAnswer
   * @param {(problem: Problem) => void} onProblem Hears of an outage once, however long it lasts.
   */
  async run(ask, onAnswer, onProblem) {
    const isRetry = Boolean(this.problem);
    const signal = this.#enter("waiting");
    const deadline = new AbortController();
    this.#after(SLOW_MILLIS, () => (this.state = "slow"));
    this.#after(DEADLINE_MILLIS, () => deadline.abort(new SudokuError(TOO_LATE)));
    const options = { signal: AbortSignal.any([signal, deadline.signal]), retries: isRetry ? 0 : undefined };
    const [outcome] = await Promise.allSettled([ask(options)]);
    if (signal.aborted) return;
    if (outcome.status === "fulfilled") {
      this.reset();
      onAnswer(outcome.value);
    } else {
      if (!(outcome.reason instanceof SudokuError)) throw outcome.reason;
      const { problem } = outcome.reason;
      this.#fail(problem);
      if (!isRetry || !isOutage(problem)) onProblem(problem);
    }
    this.#onChange();
  }

  /** @param {Problem} problem */
  #fail(problem) {
    this.problem = problem;
    if (isOutage(problem)) this.rest(this.#pauseMillis);
    else this.#enter("refused");
    this.#pauseMillis = Math.min(2 * this.#pauseMillis, LONGEST_PAUSE_MILLIS);
  }

  /** Ends whatever belongs to the last state, and gives the signal that will end this one. @param {Call["state"]} state */
  #enter(state) {
    this.#latest.abort();
    this.#latest = new AbortController();
    this.state = state;
    return this.#latest.signal;
  }

  /** Does something later, unless another state has been entered by then. @type {(millis: number, action: () => unknown) => void} */
  #after(millis, action) {
    const timer = setTimeout(() => {
      action();
      this.#onChange();
    }, millis);
    this.#latest.signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
