/** How a paste is written for a board and its snippet. */
/** @import {ReadRequest, Reading} from "sudoku-validator" */
/** @import {Spelling} from "./table.js" */

/**
 * The shortest spelling that loses nothing: one line if that will do, and otherwise the source.
 * @type {(source: ReadRequest, reading: Reading) => Spelling}
 */
export function spellingOf({ puzzle, rules, symbols }, reading) {
  const line = reading.puzzle
    .flat()
    .map((digit) => digit || ".")
    .join("");
  const { size, box, ...others } = reading.rules;
  const hasMoreThanRules = reading.about || reading.warnings || reading.drawings?.length;
  if (symbols || hasMoreThanRules || size > 9 || line.length > size * size) return { puzzle, rules, symbols };
  const isClassic = size === 9 && box && Object.keys(others).length === 0;
  return { puzzle: line, rules: isClassic ? undefined : (rules ?? reading.rules) };
}
