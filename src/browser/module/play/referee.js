/** @import {Analysis, Verdict} from "sudoku-validator" */
/** @import {Call} from "./call.js" */
/** @import {Session} from "./session.js" */
import { analyze, validate } from "../client.js";
import { afterEdit, endingOf, findingsOf } from "./findings.js";
import { puzzleRequest } from "./requests.js";

/** Has a session's grid checked, and holds what is known of it. A finding that an edit outdates is never shown. */
export class Referee {
  findings = findingsOf();
  /** How many solutions the puzzle has, once that has been asked. @type {Analysis["solutions"] | undefined} */
  #solutions;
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
    if (verdict) this.#take({ ...findingsOf(verdict), ambiguous: this.findings.ambiguous });
    return verdict;
  }

  /** Takes an answer that the site has fetched. @param {Verdict | Analysis | undefined} answer */
  show(answer) {
    this.call.cancel();
    this.#take(findingsOf(answer));
  }

  /** Drops the check and the findings that new digits in these cells outdate. @param {number[]} edited */
  forget(edited) {
    this.call.cancel();
    this.findings = afterEdit(this.findings, edited, this.#session.puzzle.rules);
  }

  /** Whether a grid is valid, and it is not yet known what that has earned. */
  get lacksEnding() {
    return Boolean(this.findings.verdict?.valid) && !this.findings.ending && !this.#session.puzzle.isDraft;
  }

  /** Works that out, and asks how many solutions the puzzle has if it hangs on that. */
  async findEnding() {
    this.#take(this.findings);
    if (!this.lacksEnding) return;
    const { source, game } = this.#session;
    const analysis = await this.call.run((signal) =>
      analyze(puzzleRequest(source, game), this.#session.options(signal)),
    );
    if (!analysis) return;
    this.#solutions = analysis.solutions;
    this.#take(this.findings);
    // A search that ran out of time may do better at the next check.
    if (this.#solutions === "unknown") this.#solutions = undefined;
  }

  /** @param {Referee["findings"]} findings */
  #take(findings) {
    this.findings = findings;
    if (findings.verdict && this.lacksEnding)
      findings.ending = endingOf(findings.verdict, this.#session.puzzle, this.#solutions);
  }
}
