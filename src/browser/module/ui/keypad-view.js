/** @import {Texts} from "sudoku-validator" */
/** @import {Session} from "../play/session.js" */
/** @import {Input} from "./input.js" */
/** @import {Command} from "./keyboard.js" */
import { html, set, svg, write } from "../dom.js";

const MOST_KEYS_IN_A_ROW = 9;
const BACK_ARROW = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4";
const BACK_TO_START = "M5 5v14M19 5l-9 7 9 7z";

/** The buttons: a key for each digit, and the actions. */
export class KeypadView {
  #keys = html("div", { class: "keys" });
  #onClick;
  #actions;
  element;

  /** @param {(command: Command, event: MouseEvent) => void} onClick */
  constructor(onClick) {
    this.#onClick = onClick;
    const icon = (/** @type {string} */ d) =>
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
    this.#actions = {
      restart: this.#button({ action: "restart" }, icon(BACK_TO_START)),
      undo: this.#button({ action: "undo" }, icon(BACK_ARROW)),
      redo: this.#button({ action: "redo" }, icon(BACK_ARROW)),
      notes: this.#button({ action: "notes" }),
      erase: this.#button({ action: "erase" }),
      check: this.#button({ action: "check" }),
    };
    this.element = html(
      "div",
      { class: "keypad", part: "keypad" },
      this.#keys,
      html("div", { class: "actions" }, ...Object.values(this.#actions)),
    );
  }

  /** @type {(session: Session, input: Input, texts: Texts) => void} */
  paint({ puzzle: { labels }, game, settings }, { selection, cursor }, texts) {
    if (this.#keys.children.length !== labels.length) {
      this.#keys.replaceChildren(...labels.map((_, i) => this.#button({ action: "digit", digit: i + 1 })));
      const rows = Math.ceil(labels.length / MOST_KEYS_IN_A_ROW);
      this.#keys.style.setProperty("--_keys", String(Math.ceil(labels.length / rows)));
      this.#keys.style.setProperty("--_keys-beside", String(Math.ceil(Math.sqrt(labels.length))));
    }
    const { digits, takesNotes } = game;
    labels.forEach((label, i) => {
      const isUsedUp = !settings.noHighlights && digits.filter((digit) => digit === i + 1).length >= labels.length;
      const kinds = isUsedUp ? "key used-up" : "key";
      const key = set(this.#keys.children[i], {
        class: kinds,
        part: `button ${kinds}`,
        title: isUsedUp ? texts.usedUp : null,
      });
      // The notes of a large grid are too small to read on a phone, except here.
      key.classList.toggle(
        "is-noted",
        selection.size === 1 && !digits[cursor] && game.entries[cursor].notes.includes(i + 1),
      );
      write(key, label);
    });
    this.#keys.classList.toggle("noting", takesNotes || selection.size > 1);
    const { restart, undo, redo, notes, erase, check } = this.#actions;
    paintIcon(restart, texts.restart, !game.isBlank);
    paintIcon(undo, texts.undo, game.canUndo);
    paintIcon(redo, texts.redo, game.canRedo);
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

/** A button that is truly disabled would drop the focus. @type {(button: HTMLElement, name: string, isEnabled: boolean) => void} */
function paintIcon(button, name, isEnabled) {
  set(button, { title: name, "aria-label": name, "aria-disabled": String(!isEnabled) });
}
