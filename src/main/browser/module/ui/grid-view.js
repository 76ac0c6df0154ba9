/** @import {Cell, Texts} from "sudoku-validator" */
/** @import {Feature} from "../draw/features.js" */
/** @import {Puzzle} from "../play/puzzle.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Input} from "./input.js" */
import { html, set, write } from "../dom.js";
import { CELL } from "../draw/geometry.js";
import { pictureOf } from "../draw/picture.js";
import { labelOf } from "../play/puzzle.js";

/** The cells, and the picture of the rules between their paper and their digits. */
export class GridView {
  #grid = html("div", { role: "grid" });
  #sheet = html("div", { class: "sheet" }, this.#grid, html("div"));
  element = html("div", { class: "frame", part: "grid" }, html("div", { class: "measure" }, this.#sheet));
  /** @type {HTMLElement[]} */
  #cells = [];
  /** What holds each cell's digit or notes. @type {HTMLElement[]} */
  #faces = [];
  /** For each cell, how to name the features that it is in. @type {((texts: Texts) => string)[][]} */
  #names = [];

  /** @param {(cell: number) => void} onFocus */
  constructor(onFocus) {
    this.#grid.addEventListener("focusin", ({ target }) => onFocus(this.#cells.findIndex((cell) => cell === target)));
  }

  get hasFocus() {
    return this.#grid.matches(":focus-within");
  }

  /** @type {(cell: number, intoView: boolean) => void} */
  focus(cell, intoView) {
    this.#cells[cell].focus({ preventScroll: true });
    if (intoView) this.#cells[cell].scrollIntoView({ block: "nearest" });
  }

  /** @type {(puzzle: Puzzle, features: Feature[]) => void} */
  draw({ rules, labels }, features) {
    const { size } = rules;
    if (this.#cells.length !== size * size) {
      this.#faces = Array.from({ length: size * size }, () => html("span"));
      this.#cells = this.#faces.map((face) => html("div", { role: "gridcell" }, face));
      const rows = labels.map((_, row) => this.#cells.slice(row * size, (row + 1) * size));
      this.#grid.replaceChildren(...rows.map((cells) => html("div", { role: "row" }, ...cells)));
    }
    this.#names = this.#cells.map(() => []);
    for (const { cells, name } of features) {
      if (name) cells.forEach(({ row, col }, i) => this.#names[row * size + col].push((texts) => name(texts, i + 1)));
    }
    const { picture, box } = pictureOf(rules, features);
    this.#sheet.lastChild?.replaceWith(picture);
    this.#sheet.classList.toggle("has-margin", box.width + box.height > 2 * size * CELL);
    const longest = Math.max(...labels.map((label) => [...label].length));
    const measures = { size, left: -box.x / CELL, top: -box.y / CELL, span: box.width / CELL, longest };
    for (const [name, value] of Object.entries(measures)) this.#sheet.style.setProperty(`--_${name}`, String(value));
  }

  /** @type {(session: Session, input: Input, texts: Texts) => void} */
  paint({ puzzle, game, findings }, input, texts) {
    const { size } = game;
    const positions = (/** @type {Cell[]} */ cells) => new Set(cells.map(({ row, col }) => row * size + col));
    const violations = positions(findings.violations.flatMap((violation) => violation.cells));
    const mistakes = positions(findings.mistakes);
    const ambiguous = positions(findings.ambiguous);
    // A verdict from elsewhere may be on a grid that changed a given. It is shown on what it judged.
    const judged = findings.verdict?.grid?.flat();
    set(this.#grid, { "aria-label": texts.board });
    this.#sheet.classList.toggle("solved", findings.verdict?.valid === true);
    this.#sheet.classList.toggle("draft", puzzle.isDraft);
    this.#cells.forEach((cell, i) => {
      const digit = game.givens[i] && judged ? judged[i] : game.entries[i].digit;
      const notes = digit ? [] : game.entries[i].notes.map((note) => labelOf(puzzle, note));
      const shown = digit ? labelOf(puzzle, digit) : notes.join(puzzle.labels.some((label) => label.length > 1) ? " " : "");
      /** Each class that the cell has, with its words. */
      const states = Object.entries({
        noted: notes.length > 0 && texts.noted(notes),
        given: digit !== 0 && digit === game.givens[i] && texts.given,
        violation: violations.has(i) && texts.breaksRule,
        mistake: mistakes.has(i) && texts.mistake,
        ambiguous: ambiguous.has(i) && texts.undecided,
        selected: input.hasStarted && i === input.selected && "",
      }).filter(([, words]) => words !== false);
      const place = texts.cell(Math.floor(i / size) + 1, (i % size) + 1);
      const features = new Set(this.#names[i].map((name) => name(texts)));
      const words = [place, digit ? shown : texts.empty, ...states.map(([, words]) => words), ...features];
      write(this.#faces[i], shown);
      if (notes.length > 0) cell.style.setProperty("--_length", String(shown.length));
      set(cell, {
        class: states.map(([name]) => name).join(" "),
        tabindex: i === input.selected ? 0 : -1,
        "aria-readonly": String(game.givens[i] !== 0),
        "aria-label": words.filter(Boolean).join(", "),
      });
    });
  }
}
