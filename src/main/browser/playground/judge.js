/** Asks the API all that there is to know of a paste, and puts it in words. */
/** @import {Analysis, AnalyzeRequest, ReadRequest, Reading, Verdict} from "sudoku-validator" */
/** @import {Members} from "./paste.js" */
/** @import {Game} from "./table.js" */

/**
 * @typedef {(route: "read" | "validate" | "analyze", request: unknown) => Promise<any>} Ask
 *
 * @typedef {object} Judgement
 * @property {Game} game
 * @property {AnalyzeRequest} question
 * @property {Analysis} [analysis] Unless the paste is a full grid, which is no puzzle.
 * @property {Verdict} [verdict] If the paste has a player's digits.
 *
 * @typedef {{tone: "good" | "bad" | "doubt", headline: string, details: string[]}} Report
 */

/** These only choose what an answer includes, which the desk does itself. */
const OPTION = /^(includeGrid|includeSolution|findMistakes)$/i;

/** @type {(request: Members | string, ask: Ask) => Promise<Judgement>} */
export async function judge(request, ask) {
  if (typeof request === "string") return judge(await ask("read", request), ask);
  const members = Object.entries(request);
  const { grid, solution, ...rest } = Object.fromEntries(members.filter(([name]) => !OPTION.test(name)));
  const source = /** @type {ReadRequest} */ ({ puzzle: grid, ...rest });
  /** @type {Reading} */
  const reading = await ask("read", source);
  const question = { ...source, solution };
  const { rules, symbols } = source;
  const hasBoth = grid !== undefined && "puzzle" in rest;
  const isPuzzle = hasBoth || solution !== undefined || reading.about || reading.warnings || reading.puzzle.flat().includes(0);
  if (!isPuzzle) {
    const verdict = await ask("validate", { grid: source.puzzle, rules, symbols, includeGrid: true });
    return { game: { ...gameOf(source, reading), puzzle: undefined, grid: verdict.grid }, question, verdict };
  }
  const analysis = await ask("analyze", question);
  const game = gameOf(source, reading);
  if (!hasBoth && !reading.grid) return { game, question, analysis };
  const findMistakes = analysis.solutions !== "none" && members.some(([name, value]) => /^findMistakes$/i.test(name) && value);
  // A link or a saved game holds both its puzzle and its digits.
  const played = hasBoth ? { ...source, grid } : { grid: source.puzzle, rules, symbols };
  const verdict = await ask("validate", { ...played, includeGrid: true, findMistakes: findMistakes || undefined });
  // Setters often leave the solution in their links, and it shows only on request.
  return { game: { ...game, grid: verdict.valid && !hasBoth ? undefined : verdict.grid }, question, analysis, verdict };
}

/**
 * The shortest spelling that loses nothing: one line if that will do, and otherwise the paste.
 * @type {(source: ReadRequest, reading: Reading) => Game}
 */
function gameOf({ puzzle, rules, symbols }, reading) {
  const line = reading.puzzle.flat().map((digit) => digit || ".").join("");
  const { size, box, ...others } = reading.rules;
  if (symbols || reading.about || reading.warnings || size > 9 || line.length > size * size) return { puzzle, rules, symbols };
  const isClassic = size === 9 && box && Object.keys(others).length === 0;
  return { puzzle: line, rules: isClassic ? undefined : (rules ?? reading.rules) };
}

/** @type {Record<Analysis["solutions"], [Report["tone"], string]>} */
const SOUNDNESS = {
  unique: ["good", "This puzzle has exactly one solution."],
  multiple: ["doubt", "This puzzle has more than one solution."],
  none: ["bad", "This puzzle has no solution."],
  unknown: ["doubt", "The search ran out of time, so this puzzle may have no solution, one or several."],
};

/** @type {Record<Verdict["status"], [Report["tone"], string]>} */
const STATUS = {
  solved: ["good", "The pasted grid is a correct solution."],
  incomplete: ["doubt", "The pasted grid is unfinished, and breaks no rule."],
  broken: ["bad", "The pasted grid breaks a rule."],
};

/** @type {Record<Verdict["status"], string>} */
const DIGITS = {
  solved: "The digits that came with it solve it.",
  incomplete: "The digits that came with it are unfinished, and break no rule.",
  broken: "The digits that came with it break a rule.",
};

/** @type {(judgement: Pick<Judgement, "analysis" | "verdict">) => Report | undefined} */
export function reportOf({ analysis, verdict }) {
  const lead = analysis ? SOUNDNESS[analysis.solutions] : verdict && STATUS[verdict.status];
  if (!lead) return undefined;
  const [tone, headline] = lead;
  const { ambiguousCells, solutionValid, violations } = analysis ?? {};
  const details = [
    ambiguousCells && `Two of them differ in the ${ambiguousCells.length} tinted cells.`,
    solutionValid !== undefined && (solutionValid ? "Its answer key solves it." : "Its answer key does not solve it."),
    analysis && verdict && DIGITS[verdict.status],
    (verdict?.violations ?? violations)?.[0]?.message,
    ...((analysis ?? verdict)?.warnings ?? []).map((warning) => warning.message),
  ];
  const isMixed = tone === "good" && (solutionValid === false || verdict?.status === "broken" || analysis?.warnings);
  return { tone: isMixed ? "doubt" : tone, headline, details: details.filter((detail) => typeof detail === "string") };
}
