/** @import {Game} from "../play/game.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Command, Move, Typed} from "./keyboard.js" */
/** @import {Choice} from "./pointer.js" */
import { candidatesOf, peersOf, placeOf } from "../play/peers.js";
import { Keyboard, TYPING_MILLIS } from "./keyboard.js";

/** What is left to do on a solved board. No stray key spoils it. @type {Command["action"][]} */
const WHEN_SOLVED = ["undo", "restart"];

/** The player's selection, which turns commands into moves of one session. */
export class Input {
  /** The cell that has the focus, or would get it. */
  cursor = 0;
  /** It is empty until the player has chosen a cell. @type {Set<number>} */
  selection = new Set();
  /** Whether a tap adds a cell to the selection or takes it out, as a click with Ctrl does. */
  selectsSeveral = false;
  showsHelp = false;
  #keyboard = new Keyboard();
  #lastKeyMoved = false;
  /** What a cancelled choice goes back to. */
  #beforeChoice = { cursor: 0, selection: this.selection };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Obeys a pointer or the focus. @type {(cell: number, how: Choice) => void} */
  choose(cell, how) {
    if (how === "cancel") {
      ({ cursor: this.cursor, selection: this.selection } = this.#beforeChoice);
    } else if (how === "focus") {
      if (cell !== this.cursor || this.selection.size === 0) this.select(cell);
    } else {
      if (how !== "add") this.#beforeChoice = { cursor: this.cursor, selection: new Set(this.selection) };
      this.select(cell, how === "only" && this.selectsSeveral ? "toggle" : how);
    }
  }

  /**
   * Moves the cursor to a cell, which becomes the only selected one, is added, or is toggled.
   * @type {(cell: number, how?: "only" | "add" | "toggle") => void}
   */
  select(cell, how = "only") {
    this.#session.warmUp();
    if (this.selection.size === 0) this.#session.hint = undefined;
    this.#keyboard.reset();
    if (how === "only") this.selection.clear();
    if (how === "toggle" && this.selection.size > 1 && this.selection.has(cell)) {
      this.selection.delete(cell);
      this.cursor = [...this.selection][this.selection.size - 1];
    } else {
      this.selection.add(cell);
      this.cursor = cell;
    }
  }

  /** Obeys a key, and says whether it meant anything. @param {KeyboardEvent} event */
  press(event) {
    const command = this.#keyboard.read(event, this.#session.puzzle.labels);
    // With nothing to deselect, Escape is the page's, which may close a dialog with it.
    if (!command || (command.action === "selectOne" && this.selection.size < 2)) return false;
    if (!this.allows(command.action)) return false;
    this.#obey(command);
    return true;
  }

  /** Obeys a button. @param {Command} command */
  click(command) {
    this.#keyboard.reset();
    if (this.allows(command.action)) this.#obey(command);
  }

  /** @param {Command["action"]} action */
  allows(action) {
    const { isPlayable, isSolved, puzzle, settings } = this.#session;
    if (action === "move" || action === "help") return true;
    if (action === "check") return !settings.readonly;
    if (action === "candidates" && puzzle.isDraft) return false;
    return isPlayable && (!isSolved || WHEN_SOLVED.includes(action));
  }

  /** @param {Command} command */
  #obey(command) {
    const session = this.#session;
    if (this.selection.size === 0 && ["digit", "erase"].includes(command.action)) return (session.hint = "chooseCell");
    switch (command.action) {
      case "digit":
        return this.#type(command);
      case "erase":
        return session.play((game) => game.erase([...this.selection]));
      case "undo":
        return this.#travel((game) => game.undo());
      case "redo":
        return this.#travel((game) => game.redo());
      case "restart":
        return session.restart();
      case "notes":
        return session.switchNotes();
      case "candidates":
        return session.play((game) => game.setNotes(candidatesOf(session.puzzle.rules, game.digits)));
      case "select":
        return (this.selectsSeveral = !this.selectsSeveral);
      case "help":
        return (this.showsHelp = !this.showsHelp);
      case "move":
        return this.#move(command);
      case "selectAll":
        return (this.selection = new Set(session.game.cells));
      case "selectOne":
        return this.select(this.cursor);
      case "check":
        return session.check();
    }
  }

  /** A digit in several cells can only be meant as a note. @param {Typed} typed */
  #type({ digit, isNote, continues, mayContinue }) {
    const { puzzle, settings } = this.#session;
    const changed = this.#session.play(
      (game) => {
        if (continues && this.#lastKeyMoved) game.retract();
        if (isNote || game.takesNotes || this.selection.size > 1) game.toggleNote([...this.selection], digit);
        else game.enter(this.cursor, digit, settings.noClearing ? [] : peersOf(puzzle.rules, this.cursor));
      },
      mayContinue ? TYPING_MILLIS : 0,
    );
    this.#lastKeyMoved = changed.length > 0;
  }

  /** Undoes or redoes, and goes to the digit that changed, or else to the notes. @param {(game: Game) => void} move */
  #travel(move) {
    const { digits } = this.#session.game;
    const changed = this.#session.play(move);
    const withNewDigit = changed.filter((cell) => this.#session.game.entries[cell].digit !== digits[cell]);
    const [cell] = withNewDigit.length > 0 ? withNewDigit : changed;
    if (cell !== undefined && !(this.selection.has(cell) && changed.length > 1)) this.select(cell);
  }

  /** With Shift, it selects every cell on its way. @param {Move} move */
  #move({ rows, cols, extendsSelection }) {
    const { size } = this.#session.game;
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(size - 1, index));
    const { row, col } = placeOf(size, this.cursor);
    const target = within(row + rows) * size + within(col + cols);
    if (!extendsSelection) return this.select(target);
    while (this.cursor !== target) this.select(this.cursor + Math.sign(rows) * size + Math.sign(cols), "add");
  }
}
