/** @import {Session} from "../play/session.js" */
/** @import {Command, Typed} from "./keyboard.js" */
import { Keyboard, TYPING_MILLIS } from "./keyboard.js";

/** The player's cursor and pencil, which turn commands into moves of one session. */
export class Input {
  selected = 0;
  /** The cursor shows only once the player has touched the board. */
  hasStarted = false;
  takesNotes = false;
  #keyboard = new Keyboard();
  #lastKeyMoved = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {number} cell */
  select(cell) {
    this.#session.warmUp();
    this.#keyboard.reset();
    this.hasStarted = true;
    this.selected = cell;
  }

  /** Obeys a key, and says whether it meant anything. @param {KeyboardEvent} event */
  press(event) {
    const command = this.#keyboard.read(event, this.#session.puzzle.labels);
    if (command) this.#obey(command);
    return Boolean(command);
  }

  /** Obeys a button. @param {Command} command */
  click(command) {
    this.#keyboard.reset();
    this.#obey(command);
  }

  /** @param {Command} command */
  #obey(command) {
    const session = this.#session;
    if (command.action !== "check" && !this.hasStarted) this.select(this.selected);
    switch (command.action) {
      case "digit":
        return this.#type(command);
      case "erase":
        return session.play((game) => game.erase(this.selected));
      case "undo":
      case "redo":
        return this.select(session.play((game) => (command.action === "undo" ? game.undo() : game.redo())) ?? this.selected);
      case "notes":
        return (this.takesNotes = !this.takesNotes);
      case "move":
        return this.#move(command.rows, command.cols);
      case "check":
        return session.check();
    }
  }

  /** @param {Typed} typed */
  #type({ digit, isNote, continues, mayContinue }) {
    const cell = this.#session.play((game) => {
      if (continues && this.#lastKeyMoved) game.retract();
      return isNote || this.takesNotes ? game.toggleNote(this.selected, digit) : game.enter(this.selected, digit);
    }, mayContinue ? TYPING_MILLIS : 0);
    this.#lastKeyMoved = cell !== undefined;
  }

  /** @type {(rows: number, cols: number) => void} */
  #move(rows, cols) {
    const { size } = this.#session.game;
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(size - 1, index));
    this.select(within(Math.floor(this.selected / size) + rows) * size + within((this.selected % size) + cols));
  }
}
