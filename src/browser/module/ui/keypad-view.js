/** @import {Texts} from "sudoku-validator" */
/** @import {Session} from "../play/session.js" */
/** @import {Input} from "./input.js" */
/** @import {Action, Command} from "./keyboard.js" */
import { html, set, svg, write } from "../dom.js";

const MOST_KEYS_IN_A_ROW = 9;
const BACK_ARROW = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4";

/** The buttons under the keys. Each name is also that of its text and of its part. */
const ACTIONS = /** @type {const} */ (["undo", "redo", "select", "notes", "erase", "check"]);
/** The buttons that a game needs seldom. */
const TOOLS = /** @type {const} */ (["restart", "candidates", "help"]);

/** The buttons: a key for each digit, the actions and the tools. */
export class KeypadView {
  #keys = html("div", { class: "keys" });
  #help = html("dl", { part: "shortcuts" });
  /** @type {Record<string, HTMLElement>} */
  #buttons = {};
  #onClick;
  element;

  /** @param {(command: Command, event: MouseEvent) => void} onClick */
  constructor(onClick) {
    this.#onClick = onClick;
    const row = (/** @type {string} */ name, /** @type {readonly Action[]} */ actions) =>
      html("div", { class: name }, ...actions.map((action) => (this.#buttons[action] = this.#button({ action }))));
    const rows = [this.#keys, row("actions", ACTIONS), row("tools", TOOLS)];
    this.element = html("div", { class: "keypad", part: "keypad" }, ...rows, this.#help);
    for (const button of [this.#buttons.undo, this.#buttons.redo])
      button.append(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: BACK_ARROW })));
  }

  /** @type {(session: Session, input: Input, texts: Texts) => void} */
  paint(session, input, texts) {
    const { game, settings } = session;
    this.#paintKeys(session, input, texts);
    /** @type {Record<string, boolean>} */
    const hasUse = { undo: game.canUndo, redo: game.canRedo, restart: !game.isBlank };
    for (const action of [...ACTIONS, ...TOOLS]) {
      const button = this.#buttons[action];
      // A button that is truly disabled would drop the focus.
      set(button, { "aria-disabled": String(!input.allows(action) || hasUse[action] === false) });
      if (button.firstElementChild) set(button, { title: texts[action], "aria-label": texts[action] });
      else write(button, texts[action]);
    }
    const { notes, select, candidates, help } = this.#buttons;
    set(notes, { "aria-pressed": String(game.takesNotes) });
    set(select, { "aria-pressed": String(input.selectsSeveral) });
    set(help, { "aria-expanded": String(input.showsHelp) });
    candidates.hidden = settings.noCandidates;
    this.#help.hidden = !input.showsHelp;
    this.#help.replaceChildren(...(input.showsHelp ? texts.shortcuts.split("\n").flatMap(helpOf) : []));
  }

  /** @type {(session: Session, input: Input, texts: Texts) => void} */
  #paintKeys({ puzzle: { labels }, game, settings }, input, texts) {
    const { selection, cursor } = input;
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
        "aria-disabled": String(!input.allows("digit")),
      });
      // The notes of a large grid are too small to read on a phone, except here.
      key.classList.toggle(
        "is-noted",
        selection.size === 1 && !digits[cursor] && game.entries[cursor].notes.includes(i + 1),
      );
      write(key, label);
    });
    this.#keys.classList.toggle("noting", takesNotes || selection.size > 1);
  }

  /** @param {Command} command */
  #button(command) {
    const kind = command.action === "digit" ? "key" : command.action;
    const button = html("button", { type: "button", class: kind, part: `button ${kind}` });
    button.addEventListener("click", (event) => this.#onClick(command, event));
    // Safari focuses no button, so a press would take the focus off the board.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
  }
}

/** A line such as "Enter: Check" as a term and its description. @param {string} line */
function helpOf(line) {
  const [keys, ...meaning] = line.split(": ");
  return [html("dt", {}, keys), html("dd", {}, meaning.join(": "))];
}
