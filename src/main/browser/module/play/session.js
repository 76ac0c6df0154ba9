/** @import {Analysis, Texts, ValidateRequest, Value, Verdict} from "sudoku-validator" */
/** @import {Source} from "./puzzle.js" */
import { isOutage, pause, read, validate } from "../client.js";
import { same } from "../json.js";
import { Call } from "./call.js";
import { afterEdit, findingsOf, summaryOf } from "./findings.js";
import { Game } from "./game.js";
import { blank, draftOf, puzzleOf } from "./puzzle.js";
import { restore, store } from "./saves.js";

/**
 * What a session needs of the board that shows it.
 * @typedef {object} Host
 * @property {() => {endpoint?: string, saves: boolean, findsMistakes: boolean, isOnPage: boolean}} settings
 * @property {() => void} render
 * @property {(type: "change" | "verdict" | "problem", detail: unknown) => void} emit
 */

/** It doubles, so that a forgotten page soon stops asking. */
const FIRST_RELOAD_MILLIS = 5000;

/** One puzzle being played: its reading, its game, its save and its checks. It has no DOM. */
export class Session {
  findings = findingsOf();
  /** The rows that the site last assigned, until the player moves. @type {Value[][] | undefined} */
  assigned;
  #host;
  #reading = this.#newCall();
  #checking = this.#newCall();
  /** @type {Promise<void> | undefined} */
  #loading;
  #reloadMillis = FIRST_RELOAD_MILLIS;
  #isWarm = false;
  /** @type {"new" | "open" | "closed"} */
  #stage = "new";

  /**
   * @param {Source} source
   * @param {Host} host
   */
  constructor(source, host) {
    this.source = source;
    this.#host = host;
    this.puzzle = draftOf(source);
    const { rules, givens } = this.puzzle;
    this.game = new Game(rules.size, givens ?? blank(rules.size));
    // A site sets one property after another, so only a session that outlives them goes to storage or to the API.
    queueMicrotask(() => {
      if (this.#stage === "closed") return;
      this.#stage = "open";
      this.resume();
    });
  }

  close() {
    this.#stage = "closed";
    this.#reading.cancel();
    this.#checking.cancel();
  }

  /** Does what the settings now allow: brings back a saved game, and has a draft read. */
  resume() {
    if (this.#stage !== "open") return;
    if (this.#saves && (this.game.isUntouched || this.assigned)) restore(this.source, this.game);
    if (this.assigned) this.game.fill(this.assigned);
    if (!this.game.isUntouched) this.#store();
    if (this.puzzle.isDraft) this.#loading = this.#load();
    this.#host.render();
  }

  /** Tries again to have the puzzle read, if that has failed. */
  retry() {
    if (this.#reading.problem) this.resume();
  }

  /** Any request starts the function, so that it is warm by the first check. */
  warmUp() {
    if (this.#isWarm) return;
    this.#isWarm = true;
    validate({ grid: this.game.rows }, { ...this.#options(new AbortController().signal), retries: 0 }).catch(() => {});
  }

  /** Takes the site's digits, or starts over if there are none. @param {Value[][] | undefined} rows */
  assign(rows) {
    const before = this.game.digits;
    this.assigned = rows;
    if (rows) this.game.fill(rows);
    else this.game.clear();
    this.#forgetWhatChanged(before);
    // These may be meant for a puzzle that the site is about to set, and must not replace this one's save.
    queueMicrotask(() => this.#store());
    this.#host.render();
  }

  /**
   * Makes a player's move, and checks the grid if that fills it.
   * @param {(game: Game) => number | undefined} move
   * @param {number} [patience] Milliseconds to wait for a further key before that check.
   * @returns The cell that the move changed, if any.
   */
  play(move, patience = 0) {
    if (!this.puzzle.givens) return undefined;
    const before = this.game.digits;
    const cell = move(this.game);
    const hasNewDigits = this.#forgetWhatChanged(before);
    this.assigned = undefined;
    this.#store();
    this.#host.render();
    if (!hasNewDigits) return cell;
    this.#host.emit("change", this.game.rows);
    if (this.game.isFull) this.#checkAfter(patience);
    return cell;
  }

  /** @returns {ValidateRequest} */
  get request() {
    const { puzzle, rules, symbols } = this.source;
    const { rows } = this.game;
    const grid = symbols ? rows.map((row) => row.map((digit) => this.puzzle.labels[digit - 1] ?? null)) : rows;
    return { grid, puzzle, findMistakes: puzzle ? this.#host.settings().findsMistakes : undefined, rules, symbols };
  }

  async check() {
    if (this.puzzle.isDraft) {
      await Promise.resolve(); // A new session opens first.
      this.retry();
      while (this.#reading.state === "waiting" || this.#reading.state === "slow") await this.#loading;
    }
    if (this.puzzle.isDraft || this.#stage === "closed") return undefined;
    const verdict = await this.#checking.run((signal) => validate(this.request, this.#options(signal)));
    if (!verdict) return undefined;
    this.show(verdict);
    this.#host.emit("verdict", verdict);
    return verdict;
  }

  /** @param {Verdict | Analysis | undefined} answer */
  show(answer) {
    this.#checking.cancel();
    this.findings = findingsOf(answer);
    this.#host.render();
  }

  /** How things stand, a paragraph to a line. @param {Texts} texts */
  status(texts) {
    const { isDraft } = this.puzzle;
    const { state, problem } = isDraft ? this.#reading : this.#checking;
    if (problem && !isOutage(problem)) return [texts.refused(problem)];
    if (problem) return [isDraft ? texts.notLoaded : texts.unreachable];
    if (state === "slow") return [texts.slow];
    if (isDraft) return [texts.loading];
    return state === "waiting" ? [texts.checking] : summaryOf(this.findings, texts);
  }

  async #load() {
    this.#isWarm = true;
    const request = { ...this.source, puzzle: this.source.puzzle ?? Array(this.game.givens.length).fill(null) };
    const reading = await this.#reading.run((signal) => read(request, this.#options(signal)));
    if (!reading) return;
    const draft = this.puzzle;
    this.puzzle = puzzleOf(this.source, reading);
    if (!same(draft.givens, this.puzzle.givens)) this.game = new Game(reading.rules.size, reading.puzzle.flat());
    this.resume();
  }

  #newCall() {
    const call = new Call(() => {
      const { problem } = call;
      this.#host.render();
      if (!problem) return;
      if (this.puzzle.isDraft && isOutage(problem)) this.#reloadLater();
      this.#host.emit("problem", problem);
    });
    return call;
  }

  async #reloadLater() {
    const { problem } = this.#reading;
    await pause(this.#reloadMillis);
    this.#reloadMillis *= 2;
    if (this.#reading.problem === problem && this.#host.settings().isOnPage) this.resume();
  }

  /** @param {number} millis */
  async #checkAfter(millis) {
    const signal = this.#checking.cancel();
    if (millis) await pause(millis, signal);
    if (!signal.aborted) this.check();
  }

  /** Drops the check and the findings that new digits have outdated, and says if there were any. @param {number[]} before */
  #forgetWhatChanged(before) {
    const edited = this.game.digits.flatMap((digit, cell) => (digit === before[cell] ? [] : [cell]));
    if (edited.length === 0) return false;
    this.#checking.cancel();
    this.findings = afterEdit(this.findings, edited, this.puzzle.rules);
    return true;
  }

  get #saves() {
    return this.#stage === "open" && this.#host.settings().saves && Boolean(this.puzzle.givens);
  }

  #store() {
    if (this.#saves) store(this.source, this.game);
  }

  /** @param {AbortSignal} signal */
  #options(signal) {
    return { endpoint: this.#host.settings().endpoint, signal };
  }
}
