/** Puts what the API said of a paste in words. */
/** @import {Analysis, Annotation, Difficulty, Verdict, Warning} from "sudoku-validator" */
/** @import {Puzzle} from "./puzzle.js" */

/**
 * @typedef {Annotation["tone"] | "plain"} Tone
 * @typedef {{tone: Tone, headline: string, details: string[]}} Report
 * @typedef {{puzzle: Puzzle, analysis?: Analysis, verdict?: Verdict, hidesEntered?: boolean}} Answers
 */

/** `unchecked` is what a link's written or drawn rules could change. @type {Record<Analysis["solutions"], {tone: Tone, claim: string, unchecked?: string}>} */
const SOLUTIONS = {
  unique: {
    tone: "good",
    claim: "This puzzle has exactly one solution",
    unchecked: "Make sure that this solution keeps the other rules too.",
  },
  multiple: {
    tone: "doubt",
    claim: "This puzzle has more than one solution",
    unchecked: "The other rules may leave just one.",
  },
  none: { tone: "bad", claim: "This puzzle has no solution" },
  unknown: { tone: "doubt", claim: "The search ran out of time, so this puzzle may have no solution, one or several" },
};

const UNCHECKED = "This link's written or drawn rules were not checked.";
const FOG = "The setter hides this puzzle under fog. The board draws no fog, so it shows every clue.";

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
  unconfirmed: {
    tone: "doubt",
    alone: "The pasted grid passes our checks, but may break a rule that we cannot read.",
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

/** What a link hides from us or from its players is said whatever else is known. @type {(answers: Answers) => Report | undefined} */
export function reportOf(answers) {
  const { puzzle, analysis, verdict } = answers;
  const report = analysis ? onPuzzle(analysis, answers) : verdict && onGrid(verdict, answers);
  if (!puzzle.hasUncheckedRules && !puzzle.hasFog) return report;
  const { tone = "doubt", headline, details = [] } = report ?? {};
  return {
    tone: puzzle.hasUncheckedRules && tone === "good" ? "doubt" : tone,
    headline: sentences(puzzle.hasUncheckedRules && UNCHECKED, headline).join(" "),
    details: sentences(...details, puzzle.hasFog && FOG),
  };
}

/** @type {(verdict: Verdict, answers: Answers) => Report} */
function onGrid(verdict, answers) {
  const { tone, alone } = DIGITS[standingOf(verdict)];
  const otherKey = verdict.valid && verdict.matchesSolution === false && "The setter's solution is another one.";
  const warnings = flawsOf(verdict).map(({ message }) => message);
  return { tone, headline: alone, details: sentences(otherKey, faultOf(answers), ...warnings) };
}

/** @type {(analysis: Analysis, answers: Answers) => Report} */
function onPuzzle(analysis, answers) {
  const { solutions, solutionValid, difficulty } = analysis;
  const { hasUncheckedRules } = answers.puzzle;
  const { tone, claim, unchecked } = SOLUTIONS[solutions];
  const standing = answers.verdict && standingOf(answers.verdict);
  const warnings = flawsOf(analysis).map(({ message }) => message);
  const hasFlaw = solutionValid === false || standing === "broken" || warnings.length > 0;
  return {
    tone: tone === "good" && hasFlaw ? "doubt" : tone,
    headline: hasUncheckedRules && solutions !== "unknown" ? `${claim} by the rules that we checked.` : `${claim}.`,
    details: sentences(
      hasUncheckedRules && unchecked,
      difficulty && onDifficulty(difficulty),
      solutionValid === true && (hasUncheckedRules ? "Its answer key passes our checks." : "Its answer key solves it."),
      solutionValid === false && "Its answer key does not solve it.",
      standing && DIGITS[standing].beside,
      faultOf(answers),
      ...warnings,
    ),
  };
}

/** @param {Difficulty} difficulty */
function onDifficulty({ level, rating, technique }) {
  if (rating === undefined || technique === undefined) return `Difficulty: ${level}.`;
  return `Difficulty: ${level}, rated ${rating.toFixed(1)} for its hardest step (${inWords(technique)}).`;
}

/** "nakedPair" is "naked pair", and "xyWing" is "XY-wing". @param {string} technique */
function inWords(technique) {
  const [, letters] = /^([xyz]+)Wing$/.exec(technique) ?? [];
  return letters ? `${letters.toUpperCase()}-wing` : technique.replace(/[A-Z]/g, " $&").toLowerCase();
}

/** @type {(verdict: Verdict) => keyof DIGITS} */
const standingOf = ({ status, violations }) => (violations.some(isAboutKey) ? "differs" : status);

/** @param {{rule: string}} violation */
const isAboutKey = ({ rule }) => rule === "solution";

/** The first rule that is broken. Its message names digits, so it gives way if they are hidden. @param {Answers} answers */
function faultOf({ analysis, verdict, hidesEntered }) {
  if (hidesEntered) return "The entered digits may be its solution, so they are not shown.";
  return (verdict ?? analysis)?.violations.find((violation) => !isAboutKey(violation))?.message;
}

/** The headline covers unread drawings, and it is no flaw that a variant gets no grade. @param {{warnings?: Warning[]}} answer */
const flawsOf = ({ warnings = [] }) => warnings.filter(({ code }) => !["unread_drawings", "ungraded"].includes(code));

/** @type {(...candidates: (string | false | undefined)[]) => string[]} */
const sentences = (...candidates) => candidates.filter((candidate) => typeof candidate === "string");
