/** Puts what the API said of a paste in words. */
/** @import {Analysis, Annotation, Verdict} from "sudoku-validator" */
/** @import {Puzzle} from "./puzzle.js" */

/**
 * @typedef {Annotation["tone"]} Tone
 * @typedef {{tone: Tone, headline: string, details: string[]}} Report
 * @typedef {{puzzle: Puzzle, analysis?: Analysis, verdict?: Verdict, hidesEntered?: boolean}} Answers
 */

/** @type {Record<Analysis["solutions"], {tone: Tone, claim: string}>} */
const SOLUTIONS = {
  unique: { tone: "good", claim: "This puzzle has exactly one solution" },
  multiple: { tone: "doubt", claim: "This puzzle has more than one solution" },
  none: { tone: "bad", claim: "This puzzle has no solution" },
  unknown: { tone: "doubt", claim: "The search ran out of time, so this puzzle may have no solution, one or several" },
};

/** What is said of a grid by itself, and of digits that came with a puzzle. @satisfies {Record<string, {tone: Tone, alone: string, beside: string}>} */
const DIGITS = {
  solved: {
    tone: "good",
    alone: "The pasted grid is a correct solution.",
    beside: "The digits that came with it solve it.",
  },
  differs: {
    tone: "doubt",
    alone: "The pasted grid differs from the setter's solution.",
    beside: "The grid that came with it differs from the setter's solution.",
  },
  unchecked: {
    tone: "doubt",
    alone: "The pasted grid passes our checks, but the setter's written or drawn rules were not checked.",
    beside: "The digits that came with it pass our checks, but may break a rule that we cannot read.",
  },
  incomplete: {
    tone: "doubt",
    alone: "The pasted grid is unfinished, and breaks no rule that we checked.",
    beside: "The digits that came with it are unfinished, and break no rule that we checked.",
  },
  broken: {
    tone: "bad",
    alone: "The pasted grid breaks a rule.",
    beside: "The digits that came with it break a rule.",
  },
};

/** @type {(answers: Answers) => Report | undefined} */
export function reportOf({ puzzle, analysis, verdict, hidesEntered }) {
  const standing = verdict && standingOf(verdict, puzzle, analysis);
  // A violation's message names its digits.
  const violation = hidesEntered
    ? "They may be its solution, so they are not shown."
    : (verdict ?? analysis)?.violations[0]?.message;
  const { warnings = [] } = analysis ?? verdict ?? {};
  if (!analysis) {
    const otherKey =
      standing === "solved" && verdict?.matchesSolution === false && "The setter's solution is another one.";
    const details = sentences(otherKey, violation, ...warnings.map(({ message }) => message));
    return standing && { tone: DIGITS[standing].tone, headline: DIGITS[standing].alone, details };
  }

  const { tone, claim } = SOLUTIONS[analysis.solutions];
  const isPartial = puzzle.hasUncheckedRules && analysis.solutions !== "unknown";
  // As on the board, a puzzle that its checked rules settle counts as checked.
  const isInDoubt = puzzle.hasUncheckedRules && analysis.solutions !== "unique";
  const hasFlaw =
    analysis.solutionValid === false || standing === "broken" || standing === "differs" || warnings.length > 0;
  return {
    tone: tone === "good" && hasFlaw ? "doubt" : tone,
    headline: isPartial ? `${claim} by the rules that we checked.` : `${claim}.`,
    details: sentences(
      isInDoubt && "Its written or drawn rules were not checked, and may change that.",
      analysis.solutionValid === true &&
        (isInDoubt ? "Its answer key passes our checks." : "Its answer key solves it."),
      analysis.solutionValid === false && "Its answer key does not solve it.",
      standing && DIGITS[standing].beside,
      violation,
      ...warnings.map(({ code, message }) => !(isInDoubt && code === "unread_drawings") && message),
    ),
  };
}

/** A valid grid earns what it would on the board. @type {(verdict: Verdict, puzzle: Puzzle, analysis?: Analysis) => keyof DIGITS} */
function standingOf(verdict, puzzle, analysis) {
  if (!verdict.valid) return verdict.status;
  if (!puzzle.hasUncheckedRules || verdict.matchesSolution) return "solved";
  if (verdict.matchesSolution === false) return "differs";
  return analysis?.solutions === "unique" ? "solved" : "unchecked";
}

/** @type {(...candidates: (string | false | undefined)[]) => string[]} */
const sentences = (...candidates) => candidates.filter((candidate) => typeof candidate === "string");
