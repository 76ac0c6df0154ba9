/** @import {Problem} from "sudoku-validator" */
import { SudokuError } from "../client.js";

const SLOW_MILLIS = 3000;

/** One kind of call to the judge, of which only the latest matters, and how that one stands. */
export class Call {
  /** @type {"ready" | "resting" | "waiting" | "slow" | "failed"} */
  state = "ready";
  /** Why it failed. @type {Problem | undefined} */
  problem;
  #latest = new AbortController();
  #onChange;

  /** @param {() => void} onChange Hears of each change that was not its own doing. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isUnderWay() {
    return this.state === "waiting" || this.state === "slow";
  }

  /** Forgets what is under way or has failed. */
  reset() {
    this.#latest.abort();
    this.#latest = new AbortController();
    this.state = "ready";
    this.problem = undefined;
  }

  /** Is not ready for a while. @param {number} millis */
  rest(millis) {
    this.state = "resting";
    this.#after(millis, () => (this.state = "ready"));
  }

  /**
   * Makes the call. Unless it is reset first, one of the two listeners hears how it ended.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer) => void} onAnswer
   * @param {(problem: Problem) => void} onProblem
   */
  async run(ask, onAnswer, onProblem) {
    this.reset();
    const { signal } = this.#latest;
    this.state = "waiting";
    this.#after(SLOW_MILLIS, () => (this.state = "slow"));
    const [outcome] = await Promise.allSettled([ask(signal)]);
    if (signal.aborted) return;
    this.reset();
    if (outcome.status === "fulfilled") {
      onAnswer(outcome.value);
    } else {
      if (!(outcome.reason instanceof SudokuError)) throw outcome.reason;
      this.state = "failed";
      this.problem = outcome.reason.problem;
      onProblem(this.problem);
    }
    this.#onChange();
  }

  /** Does something later, unless the call has been reset by then. @type {(millis: number, action: () => unknown) => void} */
  #after(millis, action) {
    const timer = setTimeout(() => {
      action();
      this.#onChange();
    }, millis);
    this.#latest.signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
