/** Says why a paste was not judged, in terms of the page. A problem's `hint` is for programmers, and is never used. */
/** @import {Problem} from "sudoku-validator" */
/** @import {Fields} from "./paste.js" */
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

/** @param {Problem} problem */
const refusesRulesBesideLink = ({ pointer, detail }) => pointer === "/rules" && /\blink\b/.test(detail);

/** A fault of the page itself has no words, and is thrown on. @type {(error: unknown, fields: Fields) => string} */
export function explain(error, fields) {
  if (error instanceof FormError) return error.message;
  if (error instanceof SudokuError) return "The checker cannot be reached. Your paste is kept. Try again later.";
  if (!(error instanceof Refusal)) throw error;
  const { problem } = error;
  if (refusesRulesBesideLink(problem) && fields.rules.trim())
    return "A link brings its own rules. Clear Other rules above.";
  const control = CONTROLS.find(([suggestion]) => suggestion.test(problem.detail));
  return control ? `${problem.detail} ${control[1]}` : problem.detail;
}
