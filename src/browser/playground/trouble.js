/** Says why a paste was not judged, in terms of the page. A problem's `hint` is only for whoever pasted JSON. */
/** @import {Submission} from "./fields.js" */
import { SudokuError } from "sudoku-validator";
import { Refusal } from "./calls.js";
import { FormError } from "./paste.js";

/**
 * What a problem's detail may suggest, and where the page lets one do it. No code or pointer tells these apart, so
 * desk.test.js holds each pattern against the API's real words.
 * @type {[RegExp, string][]}
 */
const CONTROLS = [
  [/set (its|the) size/i, "Choose it under Size above."],
  [/set (its|the) symbols/i, "Choose them under Symbols above."],
  [/give it regions/i, "They go under Other rules above."],
];

/** A fault of the page itself has no words, and is thrown on. @type {(error: unknown, submission?: Submission) => string} */
export function explain(error, submission) {
  if (error instanceof FormError) return error.message;
  if (error instanceof SudokuError) return "The checker cannot be reached. Your paste is kept. Try again later.";
  if (!(error instanceof Refusal)) throw error;
  const { detail, hint } = error.problem;
  const remedy = submission?.isJson ? hint : CONTROLS.find(([suggestion]) => suggestion.test(detail))?.[1];
  return [detail, remedy, submission?.note].filter(Boolean).join(" ");
}
