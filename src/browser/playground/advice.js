/** Turns an analysis into advice for the puzzle's setter. It tells no digit of a solution or a key unless it is asked to. */
/** @import {Analysis, Annotation, Cell, Violation} from "sudoku-validator" */
/** @import {Puzzle} from "./puzzle.js" */

/**
 * @typedef {object} Tip
 * @property {string} words
 * @property {Annotation["tone"] | "ambiguous"} [look] How the cells that it speaks of are marked.
 * @property {Annotation[]} [annotations]
 */

const LISTED_CELLS = 6;
const LISTED_VIOLATIONS = 3;

/** @param {Analysis} analysis */
export const fallsShort = ({ solutions, solutionValid }) =>
  solutions === "none" || solutions === "multiple" || solutionValid === false;

/** Whether an analysis would give a digit away. @type {(analysis: Analysis, puzzle: Puzzle) => boolean} */
export const holdsDigits = ({ settlingGivens = [], solutionViolations = [] }, puzzle) =>
  settlingGivens.length > 0 || solutionViolations.some((violation) => !isOnlyTotal(violation, puzzle));

/**
 * Most violations name their digits. A cage's names its total, which gives none away if two or more are unknown.
 * @type {(violation: Violation, puzzle: Puzzle) => boolean}
 */
const isOnlyTotal = ({ rule, cells }, { givens }) =>
  rule === "cageSum" && cells.filter(({ row, col }) => !givens[row][col]).length > 1;

/** The same answer, with only the places of what would tell a digit. @param {Analysis} analysis */
export const withoutDigits = (analysis) => ({
  ...analysis,
  settlingGivens: analysis.settlingGivens?.map(({ row, col }) => ({ row, col })),
  solutionViolations: analysis.solutionViolations?.map(({ rule, index, cells }) => ({ rule, index, cells })),
});

/** @type {(analysis: Analysis, puzzle: Puzzle, tellsDigits: boolean) => Tip[]} */
export function adviceOf(analysis, puzzle, tellsDigits) {
  const { solutions, ambiguousCells, solutionViolations, adviceComplete } = analysis;
  const ofKey = solutionViolations ? [onKey(solutionViolations, puzzle, tellsDigits)] : [];
  // Spare givens are no fault, and would only distract from a wrong key.
  if (solutions === "unique" && fallsShort(analysis)) return ofKey;
  /** @type {(Tip | undefined)[]} */
  const tips = [
    ...ofKey,
    ambiguousCells && {
      look: "ambiguous",
      words: `Two solutions differ in the ${ambiguousCells.length} tinted cells with a question mark.`,
    },
    onSuspectGivens(analysis),
    onSettlingGivens(analysis, puzzle, tellsDigits),
    onSpareGivens(analysis),
    adviceComplete === false
      ? { words: "The search for advice ran out of time, so the advice is incomplete." }
      : undefined,
  ];
  return tips.filter((tip) => tip !== undefined);
}

/** @type {(violations: Violation[], puzzle: Puzzle, tellsDigits: boolean) => Tip} */
function onKey(violations, puzzle, tellsDigits) {
  if (violations.length === 0) return { words: "The answer key has empty cells." };
  const wordsFor = (/** @type {Violation} */ violation) =>
    tellsDigits || isOnlyTotal(violation, puzzle)
      ? violation.message
      : `A rule is broken at ${namesOf(violation.cells)}.`;
  const faults = [...new Set(violations.map(wordsFor))];
  const rest = faults.length > LISTED_VIOLATIONS ? [`And ${faults.length - LISTED_VIOLATIONS} more.`] : [];
  const cells = new Map(violations.flatMap((violation) => violation.cells).map((cell) => [nameOf(cell), cell]));
  const words = [
    "The answer key does not fit the cells with a solid outline.",
    ...faults.slice(0, LISTED_VIOLATIONS),
    ...rest,
  ].join(" ");
  return marking([...cells.values()], "bad", "the answer key breaks a rule here", words);
}

/** @type {(analysis: Analysis) => Tip | undefined} */
function onSuspectGivens({ suspectGivens: cells, adviceComplete, givens }) {
  if (cells?.length) {
    const words = `Look for a typing slip. The puzzle has a solution without ${anyOneOf(cells, "given")} with a dotted outline: ${namesOf(cells)}.`;
    return marking(cells, "doubt", "suspect: without this given there is a solution", words);
  }
  if (!cells || !adviceComplete) return undefined;
  if (givens === 0) return { words: "It has no givens, so look for a slip in its clues." };
  return { words: "No single given is to blame. Look for a slip in a clue, or in two or more givens." };
}

/** @type {(analysis: Analysis, puzzle: Puzzle, tellsDigits: boolean) => Tip | undefined} */
function onSettlingGivens({ settlingGivens: givens, adviceComplete, solutionValid }, puzzle, tellsDigits) {
  if (!givens || (givens.length === 0 && !adviceComplete)) return undefined;
  if (givens.length === 0) {
    const ofKey = "No single digit of the answer key makes it unique. Add two or more givens, or a clue.";
    const ofAny =
      "No single digit of the solution that we tried makes it unique. To try your own, paste it on the line below the puzzle.";
    return { words: solutionValid ? ofKey : ofAny };
  }
  const words = `One more given makes it unique: the right digit in ${anyOneOf(givens, "cell")} with a dashed outline.`;
  if (!tellsDigits)
    return marking(givens, "good", "a given here makes the puzzle unique", `${words} See ${namesOf(givens)}.`);
  const told = givens.map(({ row, col, digit }) => ({ row, col, text: puzzle.labels[digit - 1] }));
  return {
    look: "good",
    words: `${words} Try ${listOf(told.map((given) => `${given.text} at ${nameOf(given)}`))}.`,
    annotations: told.map((given) => ({
      ...given,
      tone: "good",
      label: `a given ${given.text} here makes the puzzle unique`,
    })),
  };
}

/** @type {(analysis: Analysis) => Tip | undefined} */
function onSpareGivens({ spareGivens: cells, adviceComplete }) {
  if (!cells?.length) return cells && adviceComplete ? { words: "No given is spare." } : undefined;
  const words = `The puzzle stays unique without ${anyOneOf(cells, "given")} with a dashed outline.`;
  return marking(cells, "good", "spare: the puzzle is unique without this given", words);
}

/** @type {(cells: Cell[], tone: Annotation["tone"], label: string, words: string) => Tip} */
const marking = (cells, tone, label, words) => ({
  look: tone,
  words,
  annotations: cells.map(({ row, col }) => ({ row, col, tone, label })),
});

/** @type {(cells: Cell[], noun: string) => string} */
const anyOneOf = (cells, noun) => (cells.length === 1 ? `the ${noun}` : `any one of the ${cells.length} ${noun}s`);

/** @param {Cell} cell */
const nameOf = ({ row, col }) => `r${row + 1}c${col + 1}`;

/** @param {Cell[]} cells */
const namesOf = (cells) => listOf(cells.map(nameOf));

/** @param {string[]} items */
const listOf = (items) =>
  items.slice(0, LISTED_CELLS).join(", ") +
  (items.length > LISTED_CELLS ? ` and ${items.length - LISTED_CELLS} more` : "");
