/** @import * as Api from "sudoku-validator" */
import { isLocal, pause, SudokuError, validate } from "./client.js";

/** Edits that come faster than this share one call to the API. */
export const QUIET_MILLIS = 300;

/**
 * Keeps a display true to a grid that changes. Call the function that it returns after every edit. `show` is called
 * at once with neither member, and then with the verdict or the problem, unless another edit has come first.
 * A call with no request only withdraws the last verdict.
 * @param {(state: {verdict?: Api.Verdict, problem?: Api.Problem}) => void} show
 * @param {Omit<Api.Options, "signal">} [options]
 * @returns {(request?: Api.ValidateRequest | Api.Grid) => void}
 */
export function liveCheck(show, options) {
  let latest = new AbortController();
  return async (request) => {
    latest.abort();
    const { signal } = (latest = new AbortController());
    show({});
    if (!request) return;
    if (!isLocal(options)) await pause(QUIET_MILLIS, signal);
    try {
      show({ verdict: await validate(request, { ...options, signal }) });
    } catch (error) {
      if (error instanceof SudokuError) show({ problem: error.problem });
      else if (!signal.aborted) throw error;
    }
  };
}
