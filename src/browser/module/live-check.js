/** @import * as Api from "sudoku-validator" */
import { pause, SudokuError, validate } from "./client.js";

/** Edits that come faster than this share one call. */
const QUIET_MILLIS = 300;

/** @type {typeof Api.liveCheck} */
export function liveCheck(show, options) {
  let latest = new AbortController();
  return async (request) => {
    latest.abort();
    const { signal } = (latest = new AbortController());
    show({});
    if (!request) return;
    await pause(QUIET_MILLIS, signal);
    try {
      show({ verdict: await validate(request, { ...options, signal }) });
    } catch (error) {
      if (error instanceof SudokuError) show({ problem: error.problem });
      else if (!signal.aborted) throw error;
    }
  };
}
