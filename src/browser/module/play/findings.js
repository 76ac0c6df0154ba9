/** What the last answer found, and how much of it outlives an edit. */
/** @import {Analysis, CanonicalRules, Cell, Texts, Verdict, Violation} from "sudoku-validator" */
/** @import {Puzzle} from "./puzzle.js" */
import { mayHaveUncheckedRules } from "./puzzle.js";

/**
 * @typedef {object} Findings
 * @property {Violation[]} violations
 * @property {Cell[]} mistakes
 * @property {Cell[]} ambiguous
 * @property {Verdict} [verdict] Only while the grid is the one that was judged.
 */

const LISTED_VIOLATIONS = 3;

/** Any edit outdates these: a grid from elsewhere has changed a given, or a full grid is not the setter's solution. */
const OF_THE_WHOLE_GRID = ["given", "solution"];

/** @type {(answer?: Verdict | Analysis) => Findings} */
export function findingsOf(answer) {
  /** @type {Partial<Verdict & Analysis>} */
  const { violations = [], mistakes = [], ambiguousCells = [] } = answer ?? {};
  return { violations, mistakes, ambiguous: ambiguousCells, verdict: answer && "valid" in answer ? answer : undefined };
}

/**
 * The findings that still hold when some cells have new digits. A mistake hangs on its own cell alone. A violation
 * hangs on its cells and on the rest of its clue or cage. Ambiguity is the puzzle's, and no edit changes it.
 * @type {(findings: Findings, edited: number[], rules: CanonicalRules) => Findings}
 */
export function afterEdit({ violations, mistakes, ambiguous }, edited, { size, clues, cages }) {
  const isEdited = (/** @type {Cell} */ { row, col }) => edited.includes(row * size + col);
  const holds = (/** @type {Violation} */ { rule, index = -1, cells }) => {
    const whole = rule === "cageSum" ? cages?.[index] : clues?.[index]?.type === rule ? clues[index] : undefined;
    return !OF_THE_WHOLE_GRID.includes(rule) && ![...cells, ...(whole?.cells ?? [])].some(isEdited);
  };
  return { violations: violations.filter(holds), mistakes: mistakes.filter((cell) => !isEdited(cell)), ambiguous };
}

/** The findings in words, a paragraph to a line. @type {(findings: Findings, puzzle: Puzzle, texts: Texts) => string[]} */
export function summaryOf({ violations, mistakes, ambiguous, verdict }, puzzle, texts) {
  if (verdict?.status === "unconfirmed") return [texts.unchecked];
  if (violations.some(({ rule }) => rule === "solution")) return [texts.differs];
  const faults = [violations.length > 0 && texts.broken, mistakes.length > 0 && texts.mistakes(mistakes.length)].filter(
    Boolean,
  );
  if (faults.length > 0) {
    const listed = violations.slice(0, LISTED_VIOLATIONS).map((violation) => texts.violation(violation));
    const unlisted = violations.length - listed.length;
    return [faults.join(" "), ...listed, ...(unlisted > 0 ? [texts.more(unlisted)] : [])];
  }
  if (!verdict) return ambiguous.length > 0 ? [texts.ambiguous] : [];
  if (verdict.outlook === "unsolvable") return [texts.deadEnd];
  const progress =
    verdict.outlook === "solvable" ? texts.onTrack(verdict.emptyCells) : texts.incomplete(verdict.emptyCells);
  return mayHaveUncheckedRules(puzzle) ? [progress, texts.partlyChecked] : [progress];
}
