/** @import {Analysis, GameState, Problem, Switches, Verdict} from "sudoku-validator" */
/** @import {News} from "./herald.js" */
/** @import {Assignment} from "./keeper.js" */
/** @import {Source} from "./puzzle.js" */
/** @import {Occasion} from "./referee.js" */
import { isLocal, validate } from "../client.js";
import { same } from "../json.js";
import { QUIET_MILLIS } from "../live-check.js";
import { Call } from "./call.js";
import { Identity } from "./formats.js";
import { Game } from "./game.js";
import { Herald } from "./herald.js";
import { Keeper } from "./keeper.js";
import { blank } from "./puzzle.js";
import { Reader } from "./reader.js";
import { Referee } from "./referee.js";
import { gridRequest } from "./requests.js";
import { Save } from "./saves.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * @typedef {Switches & {endpoint?: string, isConnected: boolean, isInSight: boolean}} Settings
 *
 * @typedef {object} Host What a session needs of the board that shows it.
 * @property {() => Settings} settings
 * @property {() => void} render
 * @property {(...news: News) => void} emit
 */

/**
 * One puzzle on one board, with no DOM. Its methods only change the model, and ask for an update. That one update, in a
 * microtask, does all that follows from the model: it opens the game, saves it, makes the calls that are due, has the
 * board drawn, and tells the site. So the order in which a site sets properties does not matter.
 */
export class Session {
  /** A word to the player, until the next thing happens. @type {"chooseCell" | "restarted" | undefined} */
  hint;
  stopwatch = new Stopwatch();
  #host;
  #identity;
  /** @type {Keeper} */
  #keeper;
  #reader;
  #referee = new Referee(new Call(() => this.requestUpdate()));
  #herald = new Herald();
  /** What the game was last opened with. @type {unknown[]} */
  #openedWith = [];
  #owesRestart = false;
  /** @type {"current" | "stale" | "closed"} */
  #stage = "current";

  /**
   * @param {Source} source
   * @param {Host} host
   */
  constructor(source, host) {
    this.source = source;
    this.#host = host;
    this.#reader = new Reader(source, new Call(() => this.requestUpdate()));
    this.#identity = new Identity(source);
    const { rules, givens } = this.#reader.puzzle;
    const save = new Save(this.#identity, () => this.settings.readonly);
    const game = new Game(rules.size, givens ?? blank(rules.size));
    this.#keeper = new Keeper(game, this.#identity, () => (this.#usesSave ? save : undefined));
    this.requestUpdate();
  }

  // ---- The model ----

  get settings() {
    return this.#host.settings();
  }

  get puzzle() {
    return this.#reader.puzzle;
  }

  get game() {
    return this.#keeper.game;
  }

  /** The game as a site gets it. @returns {GameState} */
  get state() {
    const elapsed = Math.max(this.game.elapsed, this.stopwatch.millis);
    return { ...this.game.state, ...this.#identity.names, elapsed };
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

  get isUnsaved() {
    return this.#keeper.isUnsaved;
  }

  /** The site says that the game is on its way, or has given a state that only the puzzle's reading can tell for its own. */
  get isAwaitingGame() {
    const state = this.assignment?.state;
    return this.settings.pending || Boolean(this.puzzle.isDraft && state && !this.#identity.owns(state));
  }

  /** Whether there is a game on the board that the player may change. */
  get isPlayable() {
    return this.#keeper.isOpen && !this.isAwaitingGame && !this.settings.readonly;
  }

  /** The call that the player would be waiting for. A live check is none. */
  get awaitedCall() {
    if (this.puzzle.isDraft) return this.#reader.call;
    return this.#referee.due && this.#referee.call;
  }

  get problem() {
    return this.#referee.call.problem ?? this.#reader.call.problem;
  }

  get request() {
    return gridRequest(this.source, this.game, this.puzzle.labels, !this.settings.noMistakes);
  }

  /** A board that only shows the site's digits, such as a solution, does not even read the player's save. */
  get #usesSave() {
    const { save, readonly } = this.settings;
    return save && !(readonly && this.assignment);
  }

  // ---- What changes it ----

  /**
   * Makes a player's move. One that fills the grid has it checked.
   * @param {(game: Game) => void} move
   * @param {number} [patience] Milliseconds to wait for a further key before any check.
   * @returns The cells that the move changed.
   */
  play(move, patience = 0) {
    if (!this.#keeper.isOpen) return [];
    this.#noteTime();
    const { settings } = this;
    const { digits } = this.game;
    const changed = this.#keeper.play(move);
    this.hint = undefined;
    if (this.#afterEdits(digits, "asked")) {
      const savesCalls = settings.live && !isLocal(settings) && !this.game.isFull;
      if (patience || savesCalls) this.#referee.call.rest(patience || QUIET_MILLIS);
    }
    return changed;
  }

  switchNotes() {
    this.follow();
    this.game.takesNotes = !this.game.takesNotes;
    this.requestUpdate();
  }

  restart() {
    this.#owesRestart = !this.#keeper.isOpen;
    if (this.play((game) => game.restart()).length > 0) this.hint = "restarted";
  }

  /** Takes the site's digits or state. With neither, the site has set `grid` to null. @param {Assignment} [assignment] */
  assign(assignment) {
    const { digits } = this.game;
    this.#keeper.assign(assignment, this.settings.pending);
    this.#afterEdits(digits, assignment?.state && "restored");
    if (assignment?.state) this.#noteState(assignment.state);
    else this.#herald.knownRows = assignment?.rows ?? [];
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
    if (this.#reader.call.problem) this.#reader.call.reset();
    this.requestUpdate();
    return this.#referee.ask();
  }

  /** @param {Verdict | Analysis | undefined} answer */
  show(answer) {
    this.hint = undefined;
    this.#referee.show(answer);
    this.requestUpdate();
  }

  /** Tries at once what an outage has put off. */
  wake() {
    this.#reader.call.wake();
    this.#referee.call.wake();
    this.requestUpdate();
  }

  /** Asks anew what is being asked of another endpoint. */
  redirect() {
    this.#reader.call.reset();
    this.#referee.call.reset();
    this.requestUpdate();
  }

  warmUp() {
    this.#reader.warmUp(this.settings);
  }

  close() {
    // What the site has only just set may be meant for its next puzzle, and must not replace this one's save.
    if (this.#stage === "current" && this.stopwatch.isRunning) {
      this.#noteTime();
      this.#keeper.store();
    }
    this.#stage = "closed";
    this.#reader.call.reset();
    this.#referee.callOff();
  }

  /**
   * Drops what new digits have outdated, and says if there were any.
   * @param {number[]} before
   * @param {Occasion | undefined} occasion Why the grid is due a check, if they fill it.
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

  /** A site is not told of its own state, unless the board has kept more than that. @param {GameState} state */
  #noteState({ digits, notes }) {
    const own = this.state;
    if (!same([digits, notes], [own.digits, own.notes])) return;
    this.#herald.knownState = own;
    this.#herald.knownRows = this.game.rows;
  }

  /** Writes the time into the latest game. To do so at every tick would keep other tabs busy. */
  #noteTime() {
    this.follow();
    this.game.elapsed = Math.max(this.game.elapsed, this.stopwatch.millis);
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
      this.#keepTime();
      this.#keeper.store();
      this.#makeCalls();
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
    this.#identity.learn(puzzle);
    this.#keeper.open(puzzle.rules.size, puzzle.givens);
    const { game } = this;
    // An answer that the site showed before the game was open is about the digits that the site set, and not the saved ones.
    this.#afterEdits(isOpen ? shown : game.digitsOf(assignment?.rows ?? []), undefined);
    const isPlayersGrid = game.isFull && !same(game.digits, game.start ?? game.givens);
    if (isPlayersGrid && !game.isSolved && !this.findings.verdict) this.#referee.due ??= "restored";
    if (assignment?.state) this.#noteState(assignment.state);
    if (this.#owesRestart) this.restart();
  }

  /** A full grid stops the clock unless it is wrong, so that waiting for the judge costs a player no time. */
  #keepTime() {
    const { timer, isInSight } = this.settings;
    const isFinished = this.game.isFull && this.findings.verdict?.status !== "broken";
    const runs = timer && isInSight && this.isPlayable && !this.puzzle.isDraft && !isFinished;
    const stops = this.stopwatch.isRunning && !runs;
    this.stopwatch.isRunning = runs;
    if (stops) this.#noteTime();
    this.stopwatch.catchUp(this.game.elapsed);
  }

  #makeCalls() {
    const { settings, game, source } = this;
    const { endpoint, live, isConnected, isInSight } = settings;
    const { call, due, isBehind } = this.#referee;
    // A forgotten page stops asking, unless a win is at stake.
    const mayRetry = isInSight || (isConnected && game.isFull);
    const isReady = (/** @type {Call} */ { state, problem }) => state === "ready" && (!problem || mayRetry);
    const onProblem = (/** @type {Problem} */ problem) => this.#onProblem(problem);

    if (this.#reader.isDue(settings) && isReady(this.#reader.call)) this.#reader.read(settings, onProblem);
    if (this.puzzle.isDraft || !isReady(call) || !(due || (live && isBehind))) return;
    const request = due ? this.request : gridRequest(source, game, this.puzzle.labels, false);
    call.run(
      (options) => validate(request, { endpoint, ...options }),
      (verdict) => this.#onVerdict(verdict, due),
      onProblem,
    );
  }

  /** @type {(verdict: Verdict, occasion: Occasion | undefined) => void} */
  #onVerdict(verdict, occasion) {
    this.#reader.call.wake();
    if (!occasion) return this.#referee.takeViolations(verdict);
    this.#referee.take(verdict);
    this.follow();
    if (occasion === "asked") this.#herald.add("verdict", verdict);
    if (this.findings.verdict !== verdict) return; // Another board has played on.
    this.#keeper.settle(verdict.valid);
    if (verdict.status === "solved" || verdict.status === "unconfirmed") this.#herald.add(verdict.status, verdict);
  }

  /** @param {Problem} problem */
  #onProblem(problem) {
    this.#referee.answerAskers();
    this.#herald.add("problem", problem);
  }

  /** A listener may move on to another puzzle. The site then still hears of a win, but no more of the old game. */
  #announce() {
    const changes = this.#keeper.isOpen && !this.isAwaitingGame ? this.#herald.changes(this) : [];
    for (const news of changes) {
      if (this.#stage !== "closed") this.#host.emit(...news);
    }
    for (const news of this.#herald.takeQueue()) this.#host.emit(...news);
  }
}
