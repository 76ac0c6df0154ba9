/** @import {GameState, Value} from "sudoku-validator" */
/** @import {Identity} from "./formats.js" */
/** @import {Save} from "./saves.js" */
import { same } from "../json.js";
import { Game } from "./game.js";

/** @typedef {{rows?: Value[][], state?: GameState}} Assignment What a site has set: either its `grid` or its `state`. */

/**
 * The one owner of a game. Three parties change it: the player, the site, and other boards that share its save.
 * Two rules keep them from losing each other's moves:
 *
 * 1. Every change is made to the latest save, which is read just before it.
 * 2. Whatever replaces a player's work is a move, and can be undone.
 */
export class Keeper {
  /** The site's last assignment, until someone plays on. @type {Assignment | undefined} */
  assignment;
  /** Until it is open, the game is only a preview of what the site has set. */
  isOpen = false;
  #identity;
  #save;
  #hasPlayed = false;
  /** Whether the site's `grid` has changed any digit. */
  #hasFilled = false;
  /** When the player made a game's first move here, until an older state has come. */
  #begunAt = 0;
  #writeFailed = false;
  /** The cells that the player has changed, and that storage does not have yet. @type {Set<number>} */
  #unsaved = new Set();
  /** The state that storage is known to have. @type {GameState | undefined} */
  #stored;
  /** The state that the player left, while only the site has changed it since. @type {GameState | undefined} */
  #leftByPlayer;

  /**
   * @param {Game} game
   * @param {Identity} identity
   * @param {() => Save | undefined} save Gives none while the game is not to be saved.
   */
  constructor(game, identity, save) {
    this.game = game;
    this.#identity = identity;
    this.#save = () => (this.isOpen ? save() : undefined);
  }

  /** Whether storage is full or blocked, so that a reload would lose something. */
  get isUnsaved() {
    return this.#writeFailed && Boolean(this.#save());
  }

  /**
   * Brings together the save and the site's assignment. Call it again when more is known of the puzzle or its save.
   * @type {(size: number, givens: number[]) => void}
   */
  open(size, givens) {
    if (!this.isOpen || !same(givens, this.game.givens)) {
      this.game = new Game(size, givens);
      this.#unsaved.clear();
      this.#hasFilled = false;
    }
    this.isOpen = true;
    this.#load();
    this.#applyAssignment(true);
    this.store();
  }

  /** Takes up what other boards have saved. */
  follow() {
    if (!this.#load()) return;
    this.assignment = undefined;
    this.store();
  }

  /** Makes a player's move, and gives the cells that it changed. @param {(game: Game) => void} move */
  play(move) {
    this.follow();
    const before = [...this.game.entries];
    const isFirst = !this.game.updatedAt;
    move(this.game);
    const changed = this.game.cells.filter((cell) => !same(before[cell], this.game.entries[cell]));
    if (changed.length === 0) return changed;
    for (const cell of changed) this.#unsaved.add(cell);
    this.#hasPlayed = true;
    if (isFirst) this.#begunAt = this.game.updatedAt;
    this.assignment = this.#leftByPlayer = undefined;
    this.store();
    return changed;
  }

  /**
   * Takes the site's digits or state, or starts over if there is neither. The caller stores it.
   * @param {Assignment} [assignment]
   * @param {boolean} [wasAwaited] Whether the site had said that it was on its way.
   */
  assign(assignment, wasAwaited = false) {
    this.follow();
    // Frameworks set null on a board that has only just restored its game, and write back the digits that they hear of.
    if (!assignment && !this.#hasPlayed && !this.#hasFilled) return;
    if (this.isOpen && !this.game.isNew && same(assignment?.rows, this.game.rows)) return;
    if (!this.isOpen) this.game = new Game(this.game.size, this.game.givens);
    this.assignment = assignment;
    if (assignment?.state && !this.#identity.owns(assignment.state)) return;
    if (this.#hasPlayed) this.#leftByPlayer ??= this.game.state;
    if (assignment) {
      this.#applyAssignment(wasAwaited || !this.isOpen);
    } else {
      this.game.restart();
      this.game.start = undefined;
    }
    // A site that writes each change back late goes through old grids to the present one. That leaves no steps to undo.
    const left = this.game.withState(this.#leftByPlayer);
    if (left && same(left.entries, this.game.entries)) {
      const { takesNotes, elapsed } = this.game;
      this.game = Object.assign(left, { takesNotes, elapsed });
      this.assignment = undefined;
    }
  }

  /** Records whether the present digits solve the puzzle. @param {boolean} isSolved */
  settle(isSolved) {
    this.game.isSolved = isSolved;
    this.#leftByPlayer = undefined;
    this.store();
  }

  /** Saves the game, if there is anything new to save. */
  store() {
    const save = this.#save();
    if (!save || save.isReadonly) return;
    const { state, size, givens } = this.game;
    const hasNews = !same(state, this.#stored ?? new Game(size, givens).state);
    this.#writeFailed = (hasNews || save.isMisplaced) && !save.write(state);
    if (this.#writeFailed) return;
    if (hasNews) this.#stored = state;
    this.#unsaved.clear();
  }

  /** Takes the saved game if it has changed, and says whether it had. Moves that it lacks are made again on top of it. */
  #load() {
    const states = this.#save()?.readNews() ?? [];
    const [saved, misplaced] = states.flatMap((state) => this.game.withState(state) ?? []);
    if (!saved) return false;
    this.#stored = saved.state;
    if (misplaced) saved.copy(misplaced, misplaced.cellsThatDifferFrom(misplaced.start ?? misplaced.givens));
    saved.copy(this.game, [...this.#unsaved]);
    this.game = saved;
    this.#leftByPlayer = undefined;
    return true;
  }

  /** @param {boolean} isOpening Whether the assignment came with the puzzle, and not while it was on show. */
  #applyAssignment(isOpening) {
    const { rows, state } = this.assignment ?? {};
    if (rows) this.#fill(this.game.digitsOf(rows), isOpening);
    // Only a check may call a game solved.
    const given = state && this.#identity.owns(state) && this.game.withState({ ...state, solved: false });
    if (given) this.#take(given, isOpening);
  }

  /** Takes the site's state, unless that would lose newer moves which the site cannot have known. @type {(given: Game, isOpening: boolean) => void} */
  #take(given, isOpening) {
    const { game } = this;
    const { updatedAt } = game;
    const isOlderThan = (/** @type {number} */ time) => given.updatedAt > 0 && given.updatedAt < time;
    if (game.isNew) {
      this.game = given;
    } else if (isOlderThan(this.#begunAt)) {
      // It was still on its way when the player began.
      game.copy(given, given.cellsThatDifferFrom(given.givens));
      this.#begunAt = 0;
    } else if (isOpening && isOlderThan(updatedAt)) {
      return;
    } else {
      game.copy(given, game.cells);
      if (given.updatedAt >= updatedAt) game.updatedAt = given.updatedAt;
    }
    this.game.start = given.start;
    this.game.elapsed = Math.max(game.elapsed, given.elapsed);
  }

  /**
   * Takes the site's digits. If a saved game began from those same digits, it goes on instead.
   * @type {(digits: number[], isOpening: boolean) => void}
   */
  #fill(digits, isOpening) {
    const { game } = this;
    // Rows that come with the puzzle and add nothing to it are a site's placeholder.
    if (isOpening && same(digits, game.givens)) return;
    // A full grid that the player has saved stays the player's, and so is judged.
    if (game.isFull && same(digits, game.digits)) return;
    // A save that does not say how it began may have begun from any digits that it still has.
    const mayHaveBegunSo = isOpening && digits.every((digit, cell) => !digit || digit === game.entries[cell].digit);
    const goesOn = !this.#hasPlayed && (game.start ? same(game.start, digits) : mayHaveBegunSo);
    const hadNothingToLose = isOpening && game.isNew;
    const wasPlayed = game.updatedAt > 0;
    if (!goesOn && !same(digits, game.digits)) {
      game.fill(digits);
      this.#hasFilled = true;
    }
    if (!wasPlayed) game.updatedAt = 0;
    if (hadNothingToLose) game.forgetHistory();
    game.start = digits;
  }
}
