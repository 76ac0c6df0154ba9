/** @import {Texts} from "sudoku-validator" */
/** @import {Session} from "../play/session.js" */
/** @import {Input} from "./input.js" */
/** @import {Command} from "./keyboard.js" */
import { html, set, svg, write } from "../dom.js";

const MOST_KEYS_IN_A_ROW = 9;
const BACK_ARROW = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4";

/** The buttons: a key for each digit, and the actions. */
export class KeypadView {
  #keys = html("div", { class: "keys" });
  #onClick;
  #actions;
  element;

  /** @param {(command: Command, event: MouseEvent) => void} onClick */
  constructor(onClick) {
    this.#onClick = onClick;
    const icon = () => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: BACK_ARROW }));
    this.#actions = {
      undo: this.#button({ action: "undo" }, icon()),
      redo: this.#button({ action: "redo" }, icon()),
      notes: this.#button({ action: "notes" }),
      erase: this.#button({ action: "erase" }),
      check: this.#button({ action: "check" }),
    };
    this.element = html("div", { part: "keypad" }, this.#keys, html("div", { class: "actions" }, ...Object.values(this.#actions)));
  }

  /** @type {(session: Session, input: Input, texts: Texts) => void} */
  paint({ puzzle: { labels }, game }, { takesNotes }, texts) {
    if (this.#keys.children.length !== labels.length) {
      this.#keys.replaceChildren(...labels.map((_, i) => this.#button({ action: "digit", digit: i + 1 })));
      const rows = Math.ceil(labels.length / MOST_KEYS_IN_A_ROW);
      this.#keys.style.setProperty("--_keys", String(Math.ceil(labels.length / rows)));
    }
    labels.forEach((label, i) => write(this.#keys.children[i], label));
    this.#keys.classList.toggle("noting", takesNotes);
    const { undo, redo, notes, erase, check } = this.#actions;
    // A button that is truly disabled would drop the focus.
    set(undo, { title: texts.undo, "aria-label": texts.undo, "aria-disabled": String(!game.canUndo) });
    set(redo, { title: texts.redo, "aria-label": texts.redo, "aria-disabled": String(!game.canRedo) });
    write(set(notes, { "aria-pressed": String(takesNotes) }), texts.notes);
    write(erase, texts.erase);
    write(check, texts.check);
  }

  /** @type {(command: Command, ...children: Node[]) => HTMLElement} */
  #button(command, ...children) {
    const kind = command.action === "digit" ? "key" : command.action;
    const button = html("button", { type: "button", class: kind, part: `button ${kind}` }, ...children);
    button.addEventListener("click", (event) => this.#onClick(command, event));
    return button;
  }
}
