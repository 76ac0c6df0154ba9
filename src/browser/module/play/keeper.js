/** @import {GameState, Value} from "sudoku-validator" */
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
  #save;
  #hasPlayed = false;
  /** The cells that the player has changed, and that storage does not have yet. @type {Set<number>} */
  #unsaved = new Set();
  /** The state that storage is known to have. @type {GameState | undefined} */
  #stored;
  /** The state that the player left, while only the site has changed it since. @type {GameState | undefined} */
  #leftByPlayer;

  /**
   * @param {Game} game
   * @param {() => Save | undefined} save Gives none while the game is not to be saved.
   */
  constructor(game, save) {
    this.game = game;
    this.#save = () => (this.isOpen ? save() : undefined);
  }

  /**
   * Brings together the save and the site's assignment. Call it again when more is known of the puzzle or its save.
   * @type {(size: number, givens: number[]) => void}
   */
  open(size, givens) {
    if (!this.isOpen || !same(givens, this.game.givens)) {
      this.game = new Game(size, givens);
      this.#unsaved.clear();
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
    move(this.game);
    const changed = this.game.cells.filter((cell) => !same(before[cell], this.game.entries[cell]));
    if (changed.length === 0) return changed;
    for (const cell of changed) this.#unsaved.add(cell);
    this.#hasPlayed = true;
    this.assignment = this.#leftByPlayer = undefined;
    this.store();
    return changed;
  }

  /** Takes the site's digits or state, or starts over if there is neither. The caller stores it. @param {Assignment} [assignment] */
  assign(assignment) {
    this.follow();
    if (!this.isOpen) this.game = new Game(this.game.size, this.game.givens);
    if (this.#hasPlayed) this.#leftByPlayer ??= this.game.state;
    this.assignment = assignment;
    if (assignment) {
      this.#applyAssignment(!this.isOpen);
    } else {
      this.game.restart();
      this.game.start = undefined;
    }
    // A site that writes each change back late goes through old grids to the present one. That leaves no steps to undo.
    const left = this.game.withState(this.#leftByPlayer);
    if (left && same(left.entries, this.game.entries)) {
      this.game = left;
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
    if (!save) return;
    const { state, isNew } = this.game;
    const hasNews = this.#stored ? !same(state, this.#stored) : !isNew;
    const mustWrite = hasNews || save.isMisplaced;
    if (mustWrite && !save.write(state)) return;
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
    const { assignment, game } = this;
    if (!assignment) return;
    if (assignment.rows) return this.#fill(game.digitsOf(assignment.rows), isOpening);
    // Only a check may call a game solved.
    const given = game.withState({ ...assignment.state, solved: false });
    if (!given) return;
    if (game.isNew) this.game = given;
    else game.copy(given, game.cells);
    this.game.start = given.start;
  }

  /**
   * Takes the site's digits. If a saved game began from those same digits, it goes on instead.
   * @type {(digits: number[], isOpening: boolean) => void}
   */
  #fill(digits, isOpening) {
    const { game } = this;
    // Rows that come with the puzzle and add nothing to it are a site's placeholder.
    if (isOpening && same(digits, game.givens)) return;
    // A save that does not say how it began may have begun from any digits that it still has.
    const mayHaveBegunSo = isOpening && digits.every((digit, cell) => !digit || digit === game.entries[cell].digit);
    const goesOn = !this.#hasPlayed && (game.start ? same(game.start, digits) : mayHaveBegunSo);
    const hadNothingToLose = isOpening && game.isNew;
    if (!goesOn) game.fill(digits);
    if (hadNothingToLose) game.forgetHistory();
    game.start = digits;
  }
}
