/** @import {Problem} from "sudoku-validator" */
import { SudokuError } from "../client.js";

const SLOW_MILLIS = 3000;

/** One kind of call to the API, of which only the latest matters, and how that one stands. */
export class Call {
  /** @type {"idle" | "waiting" | "slow" | "failed"} */
  state = "idle";
  /** Why it failed. @type {Problem | undefined} */
  problem;
  #latest = new AbortController();
  #onChange;

  /** @param {() => void} onChange Hears that the call has begun, turned slow or failed. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isUnderWay() {
    return this.state === "waiting" || this.state === "slow";
  }

  /** Forgets what is under way, and gives the signal for whatever takes its place. */
  cancel() {
    this.#latest.abort();
    this.#latest = new AbortController();
    this.state = "idle";
    this.problem = undefined;
    return this.#latest.signal;
  }

  /**
   * Resolves to the answer, or to nothing if the call fails or is cancelled.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   */
  async run(ask) {
    const signal = this.cancel();
    this.#become("waiting");
    const timer = setTimeout(() => signal.aborted || this.#become("slow"), SLOW_MILLIS);
    try {
      const answer = await ask(signal);
      signal.throwIfAborted();
      this.state = "idle";
      return answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof SudokuError)) throw error;
      this.problem = error.problem;
      this.#become("failed");
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Call["state"]} state */
  #become(state) {
    this.state = state;
    this.#onChange();
  }
}
