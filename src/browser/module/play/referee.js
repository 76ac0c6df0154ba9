/** @import {Analysis, Verdict} from "sudoku-validator" */
/** @import {Call} from "./call.js" */
/** @import {Session} from "./session.js" */
import { validate } from "../client.js";
import { afterEdit, findingsOf } from "./findings.js";

/** Has a session's grid checked, and holds what is known of it. A finding that an edit outdates is never shown. */
export class Referee {
  findings = findingsOf();
  #session;

  /**
   * @param {Session} session
   * @param {Call} call
   */
  constructor(session, call) {
    this.#session = session;
    this.call = call;
  }

  /** Resolves to the verdict, or to nothing if the call fails or the grid changes. */
  async judge() {
    const verdict = await this.call.run((signal) => validate(this.#session.request, this.#session.options(signal)));
    if (verdict) this.findings = { ...findingsOf(verdict), ambiguous: this.findings.ambiguous };
    return verdict;
  }

  /** Takes an answer that the site has fetched. @param {Verdict | Analysis | undefined} answer */
  show(answer) {
    this.call.cancel();
    this.findings = findingsOf(answer);
  }

  /** Drops the check and the findings that new digits in these cells outdate. @param {number[]} edited */
  forget(edited) {
    this.call.cancel();
    this.findings = afterEdit(this.findings, edited, this.#session.puzzle.rules);
  }
}
