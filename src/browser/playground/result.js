/** Shows a judged paste: its board, its report, and what the visitor asks to see besides. */
/** @import {Analysis} from "sudoku-validator" */
/** @import {Ask} from "./calls.js" */
/** @import {Judgement} from "./judge.js" */
/** @import {Exchange} from "./panels.js" */
/** @import {Report} from "./report.js" */
/** @import {Action} from "./report-view.js" */
/** @import {Table} from "./table.js" */
import { SudokuBoard } from "sudoku-validator";
import { same } from "../module/json.js";
import { adviceOf, fallsShort, holdsDigits, withoutDigits } from "./advice.js";
import { find } from "./page.js";
import { FormError } from "./paste.js";
import { reportOf } from "./report.js";
import { showReport } from "./report-view.js";

/** @type {Report} */
const PLAYED_ON = {
  tone: "doubt",
  headline: "The board has your moves since the paste.",
  details: ["Press Check to have them judged."],
};

export function clearResult() {
  showReport();
  find("solution", HTMLElement).replaceChildren();
}

export class Result {
  #judgement;
  #table;
  #attempt;
  #board;
  /** The pasted digits as the board takes them, which is with every given in its place. */
  #pasted;
  #hasPlayedOn = false;
  #showsAdvice;
  #tellsDigits = false;
  /** The call that brought the solution, while that is on show. @type {Exchange | undefined} */
  #solution;

  /**
   * @param {Judgement} judgement
   * @param {Table} table
   * @param {(work: (ask: Ask) => Promise<void>) => void} attempt Runs calls, and says why if they fail.
   */
  constructor(judgement, table, attempt) {
    const { game, puzzle, analysis } = judgement;
    this.#judgement = judgement;
    this.#table = table;
    this.#attempt = attempt;
    this.#board = table.lay(game);
    this.#pasted = game.grid?.flat().map((digit, cell) => (game.puzzle && puzzle.givens?.[cell]) || digit);
    this.#showsAdvice = analysis !== undefined && fallsShort(analysis);
  }

  show() {
    const { formerSpelling } = this.#judgement;
    // Opening a save is what moves it to where every spelling of its puzzle finds it.
    if (formerSpelling) Object.assign(new SudokuBoard(), formerSpelling, { save: true });
    this.#board.addEventListener("statechange", ({ detail }) => this.#followDigits(detail.digits));
    this.#markFindings();
    this.#render();
    find("report", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** What was said of the pasted digits holds only while the board has them. @param {number[]} digits */
  #followDigits(digits) {
    const hasPlayedOn = this.#pasted !== undefined && !same(digits, this.#pasted);
    if (hasPlayedOn === this.#hasPlayedOn || !this.#table.has(this.#board)) return;
    this.#hasPlayedOn = hasPlayedOn;
    this.#renderReport();
  }

  #restorePaste() {
    const board = this.#board;
    board.state = { ...board.state, digits: this.#pasted ?? [] };
    this.#hasPlayedOn = false;
    this.#markFindings();
    this.#render();
  }

  #toggleAdvice() {
    const wasSolved = this.#board.solved;
    this.#showsAdvice = !this.#showsAdvice;
    this.#tellsDigits = false;
    if (this.#judgement.analysis?.ambiguousCells) this.#markFindings();
    // Showing other findings takes the board's verdict with them.
    if (wasSolved && !this.#board.solved) this.#board.check();
    this.#render();
  }

  #toggleDigits() {
    this.#tellsDigits = !this.#tellsDigits;
    this.#render();
  }

  /** The solution has a board of its own, and leaves the game as it is. */
  #toggleSolution() {
    const place = find("solution", HTMLElement);
    if (this.#solution) {
      this.#solution = undefined;
      place.replaceChildren();
      return this.#render();
    }
    const { game, question } = this.#judgement;
    const request = { ...question, includeSolution: true };
    this.#attempt(async (ask) => {
      const answer = await ask("analyze", request);
      if (!answer.solution) throw new FormError("The search ran out of time. Try again.");
      this.#solution = { route: "analyze", request, answer };
      place.replaceChildren(Object.assign(new SudokuBoard(), game, { readonly: true, grid: answer.solution }));
      this.#render();
    });
  }

  /** The board marks violations and ambiguous cells itself, and drops the violations that a move outdates. */
  #markFindings() {
    const { analysis, verdict } = this.#judgement;
    const ofPuzzle = analysis && { ...analysis, ambiguousCells: this.#showsAdvice ? analysis.ambiguousCells : [] };
    this.#board.show(verdict && this.#pasted && !this.#hasPlayedOn ? { ...ofPuzzle, ...verdict } : ofPuzzle);
  }

  #render() {
    const { analysis, exchange } = this.#judgement;
    this.#board.annotations = this.#tips.flatMap((tip) => tip.annotations ?? []);
    this.#table.pin(this.#solution ?? (analysis ? this.#exchangeOf(analysis) : exchange));
    this.#renderReport();
  }

  #renderReport() {
    const { puzzle, analysis, verdict } = this.#judgement;
    const report = this.#hasPlayedOn
      ? (reportOf({ puzzle, analysis }) ?? PLAYED_ON)
      : reportOf({ puzzle, analysis, verdict });
    showReport(report, this.#tips, {
      ...(analysis && this.#togglesFor(analysis)),
      restore: this.#hasPlayedOn && ["Back to the pasted digits", () => this.#restorePaste()],
    });
  }

  /** @param {Analysis} analysis */
  #togglesFor(analysis) {
    const hasSolution = analysis.solutions === "unique";
    const hasAdvice = fallsShort(analysis) || (hasSolution && analysis.givens > 0);
    const adviceName = fallsShort(analysis) ? "the advice" : "the spare givens";
    const hasDigits = this.#showsAdvice && holdsDigits(analysis, this.#judgement.puzzle);
    return {
      reveal: hasSolution && showOrHide(this.#solution !== undefined, "the solution", () => this.#toggleSolution()),
      advise: hasAdvice && showOrHide(this.#showsAdvice, adviceName, () => this.#toggleAdvice()),
      tell: hasDigits && showOrHide(this.#tellsDigits, "the digits", () => this.#toggleDigits()),
    };
  }

  get #tips() {
    const { analysis, puzzle } = this.#judgement;
    return analysis && this.#showsAdvice ? adviceOf(analysis, puzzle, this.#tellsDigits) : [];
  }

  /** @type {(analysis: Analysis) => Exchange} */
  #exchangeOf(analysis) {
    const { question, puzzle } = this.#judgement;
    const exchange = { route: "analyze", request: { ...question, advise: true }, answer: analysis };
    if (this.#tellsDigits || !holdsDigits(analysis, puzzle)) return exchange;
    return { ...exchange, answer: withoutDigits(analysis), remark: "with its digits left out" };
  }
}

/** @type {(isShown: boolean, what: string, toggle: () => void) => Action} */
const showOrHide = (isShown, what, toggle) => [`${isShown ? "Hide" : "Show"} ${what}`, toggle];
