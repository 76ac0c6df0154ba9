/** @import {Analysis, GameState, Texts, Verdict} from "sudoku-validator" */
/** @import {Assignment} from "./keeper.js" */
/** @import {Source} from "./puzzle.js" */
import { isOutage, pause, read, validate } from "../client.js";
import { same } from "../json.js";
import { Call } from "./call.js";
import { summaryOf } from "./findings.js";
import { Game } from "./game.js";
import { Keeper } from "./keeper.js";
import { blank, draftOf, puzzleOf } from "./puzzle.js";
import { Referee } from "./referee.js";
import { gridRequest, puzzleRequest } from "./requests.js";
import { Save } from "./saves.js";

/**
 * @typedef {object} Settings
 * @property {string} [endpoint]
 * @property {boolean} save
 * @property {boolean} readonly
 * @property {boolean} noMistakes
 * @property {boolean} noHighlights
 * @property {boolean} noClearing
 * @property {boolean} isConnected
 *
 * @typedef {object} Host What a session needs of the board that shows it.
 * @property {() => Settings} settings
 * @property {() => void} render
 * @property {(type: "change" | "statechange" | "verdict" | "solved" | "problem", detail: unknown) => void} emit
 */

/** It doubles, so that a forgotten page soon stops asking. */
const FIRST_RELOAD_MILLIS = 5000;

/**
 * One puzzle on one board, with no DOM. It has the puzzle read, passes changes to the game's Keeper and checks to its
 * Referee, and tells the board what has happened.
 */
export class Session {
  /** A word to the player, until the next thing happens. @type {"chooseCell" | "restarted" | undefined} */
  hint;
  #host;
  #save;
  /** @type {Keeper} */
  #keeper;
  #reading = this.#newCall();
  /** @type {Referee} */
  #referee = new Referee(this, this.#newCall());
  /** @type {Promise<void> | undefined} */
  #loading;
  #reloadMillis = FIRST_RELOAD_MILLIS;
  /** The state that the site last heard or set. @type {GameState | undefined} */
  #announced;
  /** Whether the digits came from a save or a state, and have not been judged here. */
  #areDigitsUnjudged = false;
  #isWarm = false;
  #restartsOnOpening = false;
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
    this.#save = new Save(source, () => this.settings.readonly);
    this.#keeper = new Keeper(new Game(rules.size, givens ?? blank(rules.size)), () =>
      this.#saves ? this.#save : undefined,
    );
    // A site sets one property after another, so only a session that outlives them goes to storage or to the API.
    queueMicrotask(() => {
      if (this.#stage === "closed") return;
      this.#stage = "open";
      this.resume();
    });
  }

  get game() {
    return this.#keeper.game;
  }

  get findings() {
    return this.#referee.findings;
  }

  get isSolved() {
    return this.findings.verdict?.valid ?? this.game.isSolved;
  }

  get assignment() {
    return this.#keeper.assignment;
  }

  get settings() {
    return this.#host.settings();
  }

  close() {
    this.#stage = "closed";
    this.#reading.cancel();
    this.#referee.call.cancel();
  }

  /** Does what the settings allow: opens the game with its save, and has a draft read. */
  resume() {
    if (this.#stage !== "open") return;
    const { givens, isDraft } = this.puzzle;
    this.#save.identify(this.puzzle);
    if (givens) this.#open(givens);
    if (isDraft && !this.#reading.isUnderWay) this.#loading = this.#load();
    this.#afterArrival();
  }

  /**
   * Waits for the site's other changes, since `readonly` may come before or after the digits that it is meant for.
   * @param {boolean} hasNewEndpoint
   */
  followSettings(hasNewEndpoint) {
    if (hasNewEndpoint) this.#reading.cancel();
    if (this.#stage === "open") queueMicrotask(() => this.resume());
    this.#host.render();
  }

  /** Tries again to have the puzzle read, if that has failed. */
  retry() {
    if (this.#reading.problem) this.resume();
  }

  /** Takes up what other boards have saved. */
  follow() {
    const { game } = this;
    this.#keeper.follow();
    if (game === this.game) return;
    this.#noteEdits(game.digits, true);
    this.#afterArrival();
  }

  /** Any request starts the function, so that it is warm by the first check. */
  warmUp() {
    if (this.#isWarm || this.settings.readonly) return;
    this.#isWarm = true;
    validate({ grid: this.game.rows }, { ...this.options(new AbortController().signal), retries: 0 }).catch(() => {});
  }

  /** Takes the site's digits or state, or starts over if there is neither. @param {Assignment} [assignment] */
  assign(assignment) {
    const { digits } = this.game;
    this.#keeper.assign(assignment);
    this.#noteEdits(digits, Boolean(assignment?.state));
    // An event for the site's own state could echo for ever between the board and a site that writes it back late.
    if (assignment?.state) this.#announced = this.game.state;
    this.#host.render();
    // It may be meant for a puzzle that the site is about to set, and must not replace this one's save.
    queueMicrotask(() => {
      if (this.#stage !== "open") return;
      this.#keeper.store();
      this.#afterArrival();
    });
  }

  /**
   * Makes a player's move, and checks the grid if that fills it.
   * @param {(game: Game) => void} move
   * @param {number} [patience] Milliseconds to wait for a further key before that check.
   * @returns The cells that the move changed.
   */
  play(move, patience = 0) {
    if (!this.#keeper.isOpen) return [];
    this.follow();
    const { digits } = this.game;
    const changed = this.#keeper.play(move);
    const hasNewDigits = this.#noteEdits(digits, false);
    this.hint = undefined;
    this.#host.render();
    if (hasNewDigits) this.#host.emit("change", this.game.rows);
    this.#announce();
    if (hasNewDigits && this.game.isFull) this.#checkAfter(patience);
    return changed;
  }

  restart() {
    this.#restartsOnOpening = !this.#keeper.isOpen;
    if (this.play((game) => game.restart()).length > 0) this.hint = "restarted";
    this.#host.render();
  }

  get request() {
    return gridRequest(this.source, this.game, this.puzzle.labels, !this.settings.noMistakes);
  }

  async check() {
    if (this.puzzle.isDraft || this.#stage === "new") {
      await Promise.resolve(); // A new session opens first.
      this.retry();
      while (this.#reading.isUnderWay) await this.#loading;
    }
    if (this.puzzle.isDraft || this.#stage === "closed") return undefined;
    this.follow();
    return this.#judge(true);
  }

  /** @param {Verdict | Analysis | undefined} answer */
  show(answer) {
    this.hint = undefined;
    this.#referee.show(answer);
    this.#host.render();
  }

  /** The options of a call to the API. @param {AbortSignal} signal */
  options(signal) {
    return { endpoint: this.settings.endpoint, signal };
  }

  /** How things stand, a paragraph to a line. @param {Texts} texts */
  status(texts) {
    const { isDraft } = this.puzzle;
    const { state, problem } = isDraft ? this.#reading : this.#referee.call;
    if (problem && !isOutage(problem)) return [texts.refused(problem)];
    if (problem) return [isDraft ? texts.notLoaded : texts.unreachable];
    if (state === "slow") return [texts.slow];
    if (isDraft) return [texts.loading];
    if (state === "waiting") return [texts.checking];
    if (this.isSolved) return [texts.solved];
    return this.hint ? [texts[this.hint]] : summaryOf(this.findings, this.puzzle, texts);
  }

  // ---- Changes to the game ----

  /** @param {number[]} givens */
  #open(givens) {
    const { isOpen, assignment } = this.#keeper;
    const shown = this.game.digits;
    this.#keeper.open(this.puzzle.rules.size, givens);
    // An answer that the site showed before the game was open is about the digits that the site set, and not the saved ones.
    this.#noteEdits(isOpen ? shown : this.game.digitsOf(assignment?.rows ?? []), true);
    if (this.#restartsOnOpening) this.restart();
  }

  /**
   * Drops what new digits have outdated, and says if there were any.
   * @param {number[]} before
   * @param {boolean} wasPlayedElsewhere Whether they come from a save or a state.
   */
  #noteEdits(before, wasPlayedElsewhere) {
    const edited = this.game.digits.flatMap((digit, cell) => (digit === before[cell] ? [] : [cell]));
    if (edited.length === 0) return false;
    this.#referee.forget(edited);
    this.hint = undefined;
    this.#areDigitsUnjudged = wasPlayedElsewhere;
    return true;
  }

  /** Shows and announces a game that has come from storage or from the site. A finished one gets its verdict back. */
  #afterArrival() {
    const canJudge =
      !this.isSolved && !this.findings.verdict && !this.puzzle.isDraft && this.#referee.call.state === "idle";
    if (canJudge && this.game.isFull && this.#areDigitsUnjudged) this.#judge(false);
    this.#host.render();
    this.#announce();
  }

  #announce() {
    const { state, isNew } = this.game;
    const hasNews = this.#announced ? !same(state, this.#announced) : !isNew;
    if (!hasNews || !this.#keeper.isOpen || this.#stage === "closed") return;
    this.#announced = state;
    this.#host.emit("statechange", this.game.state);
  }

  /** A board that only shows the site's digits, such as a solution, does not even read the player's save. */
  get #saves() {
    const { save, readonly } = this.settings;
    return save && this.#stage === "open" && !(readonly && this.assignment);
  }

  // ---- Calls to the API ----

  async #load() {
    this.#isWarm = true;
    const reading = await this.#reading.run((signal) =>
      read(puzzleRequest(this.source, this.game), this.options(signal)),
    );
    if (!reading) return;
    this.puzzle = puzzleOf(this.source, reading);
    this.resume();
  }

  async #reloadLater() {
    const { problem } = this.#reading;
    await pause(this.#reloadMillis);
    this.#reloadMillis *= 2;
    if (this.#reading.problem === problem && this.settings.isConnected) this.resume();
  }

  /** @param {number} millis */
  async #checkAfter(millis) {
    const signal = this.#referee.call.cancel();
    if (millis) await pause(millis, signal);
    if (!signal.aborted) this.check();
  }

  /**
   * Has the grid judged, shows the verdict, and records whether the game is solved.
   * @param {boolean} wasAsked False for a full grid that was only restored, of which a site hears no `verdict`.
   */
  async #judge(wasAsked) {
    this.#areDigitsUnjudged = false;
    this.hint = undefined;
    const verdict = await this.#referee.judge();
    if (!verdict) return undefined;
    this.#recordEnding();
    if (wasAsked) this.#host.emit("verdict", verdict);
    if (this.findings.verdict === verdict && verdict.valid) this.#host.emit("solved", verdict);
    return verdict;
  }

  #recordEnding() {
    this.follow();
    if (this.findings.verdict) this.#keeper.settle(this.findings.verdict.valid);
    this.#host.render();
    this.#announce();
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
}
