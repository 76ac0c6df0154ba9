/** @import {Ask} from "./calls.js" */
/** @import {Submission} from "./fields.js" */
/** @import {Fields} from "./paste.js" */
/** @import {Draft} from "./stored.js" */
import { SudokuBoard } from "sudoku-validator";
import { same } from "../module/json.js";
import { Calls, Refusal } from "./calls.js";
import { submissionOf } from "./fields.js";
import { judge } from "./judge.js";
import { FormError } from "./paste.js";
import { Result } from "./result.js";
import { recall, remember, showedEntered } from "./stored.js";
import { Table } from "./table.js";

/** The Paste tab's state, and all that a visitor can do to it. It draws nothing. */
export class Desk {
  draft = recall();
  /** @type {Submission | undefined} */
  submission;
  /** @type {Result | undefined} */
  result;
  /** The draft that the report is about. @type {Draft | undefined} */
  #judged;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.table = new Table(onChange);
    this.calls = new Calls(onChange);
  }

  /** Whether the form has changed since it was judged. */
  get isEdited() {
    return this.#judged !== undefined && this.draft !== this.#judged;
  }

  /** Brings back what the tab showed before a reload. */
  open() {
    if (this.draft.isJudged) this.submit();
  }

  /** The report stays, since a setter follows its advice while typing. @param {Fields} fields */
  type(fields) {
    this.#keep(this.#judged && same(fields, this.#judged.fields) ? this.#judged : { fields, isJudged: false });
  }

  /** Takes back all that was said of the last draft. This one is stored before any call, so a reload loses nothing. */
  submit() {
    const draft = (this.#judged = { ...this.draft, isJudged: true });
    this.#keep(draft);
    this.submission = this.result = undefined;
    this.table.clear();
    this.#attempt((ask) => this.#judge(draft, ask));
  }

  toggleAdvice() {
    const { result } = this;
    const { board } = this.table;
    if (!result || !board) return;
    const wasSolved = board.solved;
    result.showsAdvice = !result.showsAdvice;
    result.tellsDigits = false;
    if (result.judgement.analysis?.ambiguousCells) board.show(result.findings);
    // Showing other findings takes the board's verdict with them.
    if (wasSolved && !board.solved) board.check();
    this.#showResult();
  }

  toggleDigits() {
    if (this.result) this.result.tellsDigits = !this.result.tellsDigits;
    this.#showResult();
  }

  toggleSolution() {
    const { result } = this;
    if (!result) return;
    if (result.solution) {
      result.solution = undefined;
      return this.#showResult();
    }
    const { game, question } = result.judgement;
    const options = { includeSolution: true };
    this.#attempt(async (ask) => {
      const answer = await ask("analyze", { ...question, ...options });
      if (!answer.solution) throw new FormError("The search ran out of time. Try again.");
      const { puzzle, rules, symbols } = game;
      const board = Object.assign(new SudokuBoard(), { puzzle, rules, symbols, readonly: true, grid: answer.solution });
      result.solution = { board, exchange: result.exchangeOf(options, answer) };
      this.#showResult();
    });
  }

  toggleEntered() {
    if (!this.result || !this.#judged) return;
    this.#judged.showsEntered = this.result.hidesEntered;
    remember(this.draft);
    this.#lay(new Result(this.result.judgement, this.result.hidesEntered));
  }

  restorePaste() {
    const { result } = this;
    const { board } = this.table;
    if (!result?.pasted || !board) return;
    board.state = { ...board.state, digits: result.pasted };
    result.played = result.pasted;
    board.show(result.findings);
    this.#showResult();
  }

  /** @param {Draft} draft */
  #keep(draft) {
    this.draft = draft;
    remember(draft);
    this.#onChange();
  }

  /** @type {(draft: Draft, ask: Ask) => Promise<void>} */
  async #judge(draft, ask) {
    this.submission = await submissionOf(draft, ask);
    const judgement = await judge(this.submission.request, ask);
    if (draft.areDigitsOutdated) judgement.game.grid = judgement.verdict = judgement.exchange = undefined;
    this.#lay(new Result(judgement, draft.showsEntered ?? showedEntered(draft, judgement)));
    if (judgement.outage) throw judgement.outage;
  }

  /** @param {Result} result */
  #lay(result) {
    this.result = result;
    const board = this.table.lay(result.game);
    board.addEventListener("statechange", ({ detail }) => {
      result.played = detail.digits;
      this.#onChange();
    });
    board.show(result.findings);
    this.#showResult();
  }

  /** @param {(ask: Ask) => Promise<void>} work */
  async #attempt(work) {
    await this.calls.run(work);
    if (this.calls.failure instanceof Refusal) this.table.pin(this.calls.failure.exchange);
  }

  #showResult() {
    this.table.pin(this.result?.exchange);
  }
}
