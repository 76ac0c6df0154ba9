/** @import {Analysis, CanonicalRules, Verdict} from "sudoku-validator" */
/** @import {Call} from "./call.js" */
import { afterEdit, findingsOf } from "./findings.js";

/** @typedef {"asked" | "restored"} Occasion Why a grid is checked: someone asked or filled it, or it came back full. */

/** What is known of a grid, and whether it is due a check. A finding that an edit outdates is never shown. */
export class Referee {
  findings = findingsOf();
  /** A check stays due through an outage, until the grid changes. @type {Occasion | undefined} */
  due;
  /** Whether digits have changed since the last answer. */
  isBehind = false;
  /** Those who await the verdict. @type {((verdict?: Verdict) => void)[]} */
  #askers = [];

  /** @param {Call} call */
  constructor(call) {
    this.call = call;
  }

  /** Makes a check due now. It resolves to nothing if the call fails or the grid changes. @returns {Promise<Verdict | undefined>} */
  ask() {
    this.call.reset();
    this.due = "asked";
    return new Promise((resolve) => this.#askers.push(resolve));
  }

  /** Takes the verdict on the check that was due. @param {Verdict} verdict */
  take(verdict) {
    this.findings = { ...findingsOf(verdict), ambiguous: this.findings.ambiguous };
    this.due = undefined;
    this.isBehind = false;
    this.answerAskers(verdict);
  }

  /** Takes from a live check only what breaks a rule. @param {Verdict} verdict */
  takeViolations({ violations }) {
    this.findings = { ...this.findings, violations };
    this.isBehind = false;
  }

  /** Takes an answer that the site has fetched. @param {Verdict | Analysis | undefined} answer */
  show(answer) {
    this.callOff();
    this.findings = findingsOf(answer);
    this.isBehind = false;
  }

  /**
   * Drops what new digits in these cells outdate. A check that is awaited and has not begun will be of the new digits.
   * @type {(edited: number[], rules: CanonicalRules) => void}
   */
  forget(edited, rules) {
    if (this.#askers.length === 0 || this.call.isUnderWay) this.callOff();
    this.findings = afterEdit(this.findings, edited, rules);
    this.isBehind = true;
  }

  callOff() {
    this.call.reset();
    this.due = undefined;
    this.answerAskers();
  }

  /** @param {Verdict} [verdict] */
  answerAskers(verdict) {
    for (const resolve of this.#askers.splice(0)) resolve(verdict);
  }
}
