/** @import {Annotation, Texts} from "sudoku-validator" */
/** @import {Feature} from "../draw/features.js" */
/** @import {Puzzle} from "../play/puzzle.js" */
/** @import {Session} from "../play/session.js" */
import { html } from "../dom.js";
import { featuresOf } from "../draw/features.js";
import pictureStyle from "../draw/picture.css";
import { same } from "../json.js";
import { statusOf } from "../play/status.js";
import boardStyle from "./board.css";
import { GridView } from "./grid-view.js";
import { Input } from "./input.js";
import { KeypadView } from "./keypad-view.js";
import { rulesOf, titleOf } from "./prose.js";
import { TimerView } from "./timer-view.js";

/** Everything in the shadow root. It changes in place, so that the focus stays where the player left it. */
export class View {
  /** @type {Annotation[]} */
  annotations = [];
  #board = html("div", { class: "board" });
  #title = html("div", { class: "title", part: "title" });
  #timer = new TimerView();
  #status = html("div", { role: "status", part: "status" });
  #rules = html("div", { class: "rules" });
  #grid = new GridView((cell, how) => {
    this.#input.choose(cell, how);
    this.#session.requestUpdate();
    this.#focusCursor();
  });
  #keypad = new KeypadView((command, event) => {
    this.#input.click(command);
    this.#session.requestUpdate();
    // After a pointer's click, Enter and Space belong to the grid again. Whoever tabbed to a button stays there.
    if (event.detail > 0) this.#focusCursor();
  });
  /** Tells the host's own rule how many cells it has to hold. */
  #sizeSheet = new CSSStyleSheet();
  #session;
  #input;
  #texts;
  /** What is on show, to skip the work when it has not changed. @type {{puzzle?: Puzzle, texts?: Texts, status?: string[]}} */
  #shown = {};
  /** @type {Feature[]} */
  #features = [];

  /**
   * @param {ShadowRoot} root
   * @param {Session} session
   * @param {Texts} texts
   */
  constructor(root, session, texts) {
    this.#session = session;
    this.#input = new Input(session);
    this.#texts = texts;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(boardStyle + pictureStyle);
    root.adoptedStyleSheets = [sheet, this.#sizeSheet];
    const header = html("div", { class: "header" }, this.#title, this.#timer.element);
    this.#board.append(
      html("div", { class: "puzzle" }, header, this.#grid.element),
      this.#keypad.element,
      this.#status,
      this.#rules,
    );
    this.#board.addEventListener("keydown", (event) => this.#onKey(event));
    root.append(html("div", { class: "fluid" }, html("div", { class: "measure" }, this.#board)));
  }

  /** @param {Session} session */
  set session(session) {
    this.#session = session;
    this.#input = new Input(session);
  }

  get texts() {
    return this.#texts;
  }

  set texts(texts) {
    this.#texts = texts;
    this.#session.requestUpdate();
  }

  render() {
    const [session, input, texts] = [this.#session, this.#input, this.#texts];
    const { puzzle } = session;
    const status = statusOf(session, texts);
    const shown = this.#shown;
    const hadFocus = this.#grid.hasFocus;
    this.#shown = { puzzle, texts, status };
    if (puzzle !== shown.puzzle) {
      if ([...input.selection].some((cell) => cell >= session.game.cells.length)) input.select(0);
      this.#sizeSheet.replaceSync(`:host { --_cells-across: ${puzzle.rules.size} }`);
      this.#features = featuresOf(puzzle);
      this.#board.style.setProperty("--_aspect", String(this.#grid.draw(puzzle, this.#features)));
    }
    if (puzzle !== shown.puzzle || texts !== shown.texts) {
      this.#title.replaceChildren(...titleOf(puzzle, texts));
      this.#rules.replaceChildren(...rulesOf(puzzle, this.#features, texts));
    }
    this.#board.classList.toggle("readonly", session.settings.readonly);
    this.#board.classList.toggle("locked", !input.allows("digit"));
    this.#grid.paint(session, input, this.annotations, texts);
    this.#keypad.paint(session, input, texts);
    this.#timer.paint(session, texts);
    // A screen reader announces every replacement.
    if (!same(status, shown.status)) this.#status.replaceChildren(...status.map((line) => html("p", {}, line)));
    if (hadFocus && puzzle !== shown.puzzle) this.#grid.focus(input.cursor, false);
  }

  /** Scrolls to the verdict. If the window is too small for both, the marked cells come first. */
  revealStatus() {
    this.#status.scrollIntoView({ block: "nearest", behavior: "instant" });
    this.#grid.revealFindings();
  }

  /** The focus would choose a cell, so it stays where it is until the player has chosen one. */
  #focusCursor() {
    if (this.#input.selection.size > 0) this.#grid.focus(this.#input.cursor, false);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const pressesButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    const { cursor } = this.#input;
    if (pressesButton || !this.#input.press(event)) return;
    event.preventDefault();
    this.#session.requestUpdate();
    if (this.#input.cursor !== cursor) this.#grid.focus(this.#input.cursor, true);
  }
}
