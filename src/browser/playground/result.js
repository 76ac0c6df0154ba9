/** @import {Analysis, SudokuBoard, Verdict} from "sudoku-validator" */
/** @import {Exchange} from "./calls.js" */
/** @import {Judgement} from "./judge.js" */
/** @import {Report} from "./report.js" */
import { same } from "../module/json.js";
import { adviceOf, fallsShort, holdsDigits, withoutDigits } from "./advice.js";
import { EXTRAS } from "./judge.js";
import { reportOf } from "./report.js";
import { mayBeSolution, mayHoldKey } from "./secrets.js";

/** The board says how those moves stand. @type {Report} */
const PLAYED_ON = { tone: "plain", headline: "The board has your moves since the paste.", details: [] };

/** A judged paste, and what the visitor has asked to see of it. All that the page says of the paste follows from these. */
export class Result {
  tellsDigits = false;
  /** The solution has a board of its own, and leaves the game as it is. @type {{board: SudokuBoard, exchange: Exchange} | undefined} */
  solution;

  /**
   * @param {Judgement} judgement
   * @param {boolean} showsEntered Whether to begin from entered digits even if they may be the solution.
   */
  constructor(judgement, showsEntered) {
    const { puzzle, analysis } = judgement;
    this.judgement = judgement;
    this.hidesEntered = mayBeSolution(judgement) && !showsEntered;
    const game = (this.game = this.hidesEntered ? { ...judgement.game, grid: undefined } : judgement.game);
    this.showsAdvice = analysis !== undefined && fallsShort(analysis);
    /** The pasted digits as the board takes them, which is with every given in its place. */
    this.pasted = game.grid?.flatMap((digits, row) =>
      digits.map((digit, col) => (game.puzzle && puzzle.givens[row][col]) || digit),
    );
    /** The digits that are on the board now. */
    this.played = this.pasted;
  }

  /** What was said of the pasted digits holds only while the board has them. */
  get hasPlayedOn() {
    return this.pasted !== undefined && !same(this.played, this.pasted);
  }

  get report() {
    const { puzzle, analysis, verdict } = this.judgement;
    if (this.hasPlayedOn) return reportOf({ puzzle, analysis }) ?? PLAYED_ON;
    return reportOf({ puzzle, analysis, verdict, hidesEntered: this.hidesEntered });
  }

  get tips() {
    const { analysis, puzzle } = this.judgement;
    return analysis && this.showsAdvice ? adviceOf(analysis, puzzle, this.tellsDigits) : [];
  }

  /** The violations and ambiguous cells, as an answer for the board to show. @returns {Analysis | Verdict | undefined} */
  get findings() {
    const { analysis, verdict } = this.judgement;
    const ofPuzzle = analysis && { ...analysis, ambiguousCells: this.showsAdvice ? analysis.ambiguousCells : [] };
    return verdict && this.pasted && !this.hasPlayedOn ? { ...ofPuzzle, ...verdict } : ofPuzzle;
  }

  /** The call that the panels show. @returns {Exchange | undefined} */
  get exchange() {
    const { puzzle, analysis } = this.judgement;
    if (this.solution) return this.solution.exchange;
    if (!analysis) return this.judgement.exchange;
    const exchange = this.exchangeOf(EXTRAS, analysis);
    if (this.tellsDigits || !holdsDigits(analysis, puzzle)) return exchange;
    return { ...exchange, answer: withoutDigits(analysis), remark: "with its digits left out" };
  }

  /** A call to analyze about this paste. @type {(options: object, answer: Analysis) => Exchange} */
  exchangeOf(options, answer) {
    const { question, keyless } = this.judgement;
    const discreet = mayHoldKey(this.judgement) ? { ...keyless, ...options } : undefined;
    return { route: "analyze", request: { ...question, ...options }, discreet, answer };
  }
}
