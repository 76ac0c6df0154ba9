/** @import {Analysis, Problem, Switches, Verdict} from "sudoku-validator" */
/** @import {News} from "./herald.js" */
/** @import {Assignment} from "./keeper.js" */
/** @import {Source} from "./puzzle.js" */
import { isOutage, read, validate } from "../client.js";
import { Call } from "./call.js";
import { Game } from "./game.js";
import { Herald } from "./herald.js";
import { Keeper } from "./keeper.js";
import { blank, draftOf, puzzleOf } from "./puzzle.js";
import { Referee } from "./referee.js";
import { gridRequest, puzzleRequest } from "./requests.js";
import { Save } from "./saves.js";

/**
 * @typedef {Switches & {endpoint?: string, isConnected: boolean}} Settings
 *
 * @typedef {object} Host What a session needs of the board that shows it.
 * @property {() => Settings} settings
 * @property {() => void} render
 * @property {(...news: News) => void} emit
 */

/** It doubles, so that a forgotten page soon stops asking. */
const FIRST_RELOAD_MILLIS = 5000;

/**
 * One puzzle on one board, with no DOM. Its methods only change the model, and ask for an update. That one update, in a
 * microtask, does all that follows from the model: it opens the game, saves it, makes the calls that are due, has the
 * board drawn, and tells the site. So the order in which a site sets properties does not matter.
 */
export class Session {
  /** A word to the player, until the next thing happens. @type {"chooseCell" | "restarted" | undefined} */
  hint;
  #host;
  #save;
  /** @type {Keeper} */
  #keeper;
  #reading = new Call(() => this.requestUpdate());
  #referee = new Referee(new Call(() => this.requestUpdate()));
  #herald = new Herald();
  #reloadMillis = FIRST_RELOAD_MILLIS;
  /** What the game was last opened with. @type {unknown[]} */
  #openedWith = [];
  #owesRestart = false;
  #isWarm = false;
  /** @type {"current" | "stale" | "closed"} */
  #stage = "current";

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
    this.#keeper = new Keeper(new Game(rules.size, givens ?? blank(rules.size)), () => this.#saveInUse);
    this.requestUpdate();
  }

  // ---- The model ----

  get game() {
    return this.#keeper.game;
  }

  get assignment() {
    return this.#keeper.assignment;
  }

  get findings() {
    return this.#referee.findings;
  }

  get isSolved() {
    return this.findings.verdict?.valid ?? this.game.isSolved;
  }

  /** The call that the player would be waiting for. */
  get call() {
    return this.puzzle.isDraft ? this.#reading : this.#referee.call;
  }

  get settings() {
    return this.#host.settings();
  }

  get request() {
    return gridRequest(this.source, this.game, this.puzzle.labels, !this.settings.noMistakes);
  }

  /** A board that only shows the site's digits, such as a solution, does not even read the player's save. */
  get #saveInUse() {
    const { save, readonly } = this.settings;
    return save && !(readonly && this.assignment) ? this.#save : undefined;
  }

  // ---- What changes it ----

  /**
   * Makes a player's move. One that fills the grid has it checked.
   * @param {(game: Game) => void} move
   * @param {number} [patience] Milliseconds to wait for a further key before that check.
   * @returns The cells that the move changed.
   */
  play(move, patience = 0) {
    if (!this.#keeper.isOpen) return [];
    this.follow();
    const { digits } = this.game;
    const changed = this.#keeper.play(move);
    this.hint = undefined;
    if (this.#afterEdits(digits, "asked")) {
      this.#herald.hasNewDigits = true;
      if (patience) this.#referee.call.rest(patience);
    }
    return changed;
  }

  restart() {
    this.#owesRestart = !this.#keeper.isOpen;
    if (this.play((game) => game.restart()).length > 0) this.hint = "restarted";
  }

  /** Takes the site's digits or state, or starts over if there is neither. @param {Assignment} [assignment] */
  assign(assignment) {
    const { digits } = this.game;
    this.#keeper.assign(assignment);
    this.#afterEdits(digits, assignment?.state && "restored");
    if (assignment?.state) this.#herald.siteKnows(this.game.state);
  }

  /** Takes up what other boards have saved. */
  follow() {
    const { game } = this;
    this.#keeper.follow();
    if (game !== this.game) this.#afterEdits(game.digits, "restored");
  }

  check() {
    this.follow();
    this.hint = undefined;
    this.retry();
    return this.#referee.ask();
  }

  /** @param {Verdict | Analysis | undefined} answer */
  show(answer) {
    this.hint = undefined;
    this.#referee.show(answer);
    this.requestUpdate();
  }

  /** Tries again at once to have the puzzle read, if that has failed. */
  retry() {
    if (this.#reading.problem) this.#reading.reset();
    this.requestUpdate();
  }

  /** Asks anew what is being asked of another endpoint. */
  redirect() {
    this.#reading.reset();
    this.requestUpdate();
  }

  /** Any request starts the function, so that it is warm by the first check. */
  warmUp() {
    if (this.#isWarm || this.settings.readonly) return;
    this.#isWarm = true;
    const options = { endpoint: this.settings.endpoint, signal: new AbortController().signal, retries: 0 };
    validate({ grid: this.game.rows }, options).catch(() => {});
  }

  close() {
    this.#stage = "closed";
    this.#reading.reset();
    this.#referee.callOff();
  }

  /**
   * Drops what new digits have outdated, and says if there were any.
   * @param {number[]} before
   * @param {Referee["due"]} occasion Why the grid is due a check, if they fill it.
   */
  #afterEdits(before, occasion) {
    this.requestUpdate();
    const edited = this.game.digits.flatMap((digit, cell) => (digit === before[cell] ? [] : [cell]));
    if (edited.length === 0) return false;
    this.hint = undefined;
    this.#referee.forget(edited, this.puzzle.rules);
    if (this.game.isFull && !this.game.isSolved) this.#referee.due ??= occasion;
    return true;
  }

  // ---- The update ----

  requestUpdate() {
    if (this.#stage !== "current") return;
    this.#stage = "stale";
    queueMicrotask(() => this.#stage === "stale" && this.#update());
  }

  #update() {
    try {
      this.#open();
      this.#keeper.store();
      this.#makeCall();
    } finally {
      this.#stage = "current";
    }
    this.#host.render();
    this.#announce();
  }

  /** Opens the game with its save once the givens are known, and again if the puzzle or the way of saving has changed. */
  #open() {
    const { puzzle } = this;
    const terms = [puzzle, this.settings.save, this.settings.readonly];
    if (!puzzle.givens || terms.every((term, i) => term === this.#openedWith[i])) return;
    this.#openedWith = terms;
    const { isOpen, assignment } = this.#keeper;
    const shown = this.game.digits;
    this.#save.identify(puzzle);
    this.#keeper.open(puzzle.rules.size, puzzle.givens);
    // An answer that the site showed before the game was open is about the digits that the site set, and not the saved ones.
    this.#afterEdits(isOpen ? shown : this.game.digitsOf(assignment?.rows ?? []), "restored");
    if (this.#owesRestart) this.restart();
  }

  #makeCall() {
    const { call, source, game } = this;
    const { endpoint, isConnected } = this.settings;
    const occasion = this.#referee.due;
    if (call.state !== "ready" || (call.problem && !isConnected)) return;
    if (this.puzzle.isDraft) {
      this.#isWarm = true;
      call.run(
        (signal) => read(puzzleRequest(source, game), { endpoint, signal }),
        (reading) => (this.puzzle = puzzleOf(source, reading)),
        (problem) => this.#onProblem(problem),
      );
    } else if (occasion) {
      call.run(
        (signal) => validate(this.request, { endpoint, signal }),
        (verdict) => this.#onVerdict(verdict, occasion),
        (problem) => this.#onProblem(problem),
      );
    }
  }

  /** @type {(verdict: Verdict, occasion: Referee["due"]) => void} */
  #onVerdict(verdict, occasion) {
    this.#referee.take(verdict);
    this.follow();
    if (occasion === "asked") this.#herald.add("verdict", verdict);
    if (this.findings.verdict !== verdict) return; // Another board has played on.
    this.#keeper.settle(verdict.valid);
    if (verdict.valid) this.#herald.add("solved", verdict);
  }

  /** @param {Problem} problem */
  #onProblem(problem) {
    this.#referee.answerAskers();
    this.#herald.add("problem", problem);
    if (this.#referee.due === "asked") this.#referee.due = undefined;
    if (!this.puzzle.isDraft || !isOutage(problem)) return;
    this.#reading.rest(this.#reloadMillis);
    this.#reloadMillis *= 2;
  }

  /** A listener may move on to another puzzle. The site then still hears of a win, but no more of the old game. */
  #announce() {
    for (const news of this.#herald.changes(this.#keeper)) {
      if (this.#stage !== "closed") this.#host.emit(...news);
    }
    for (const news of this.#herald.takeQueue()) this.#host.emit(...news);
  }
}
