/** @import {Annotation, Cell, Texts} from "sudoku-validator" */
/** @import {Feature} from "../draw/features.js" */
/** @import {Puzzle} from "../play/puzzle.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Input} from "./input.js" */
/** @import {Choice} from "./pointer.js" */
import { html, set, write } from "../dom.js";
import { CELL } from "../draw/geometry.js";
import { pictureOf } from "../draw/picture.js";
import { placeOf, shareHouse } from "../play/peers.js";
import { labelOf } from "../play/puzzle.js";
import { watchChoices } from "./pointer.js";

/** Up to this size every note has a fixed place in its cell. Beyond it those places are too small, so the notes share the cell. */
const LARGEST_WITH_PLACES = 9;

/** The cells, and the picture of the rules between their paper and their digits. */
export class GridView {
  #grid = html("div", { role: "grid", "aria-multiselectable": "true" });
  #sheet = html("div", { class: "sheet" }, this.#grid, html("div"));
  element = html("div", { class: "frame", part: "grid" }, html("div", { class: "measure" }, this.#sheet));
  /** @type {HTMLElement[]} */
  #cells = [];
  /** What holds each cell's digit or notes. @type {HTMLElement[]} */
  #faces = [];
  /** For each cell, how to name the features that it is in. @type {((texts: Texts) => string)[][]} */
  #names = [];
  /** Whether sums or quadruples take the corners of cells. */
  #hasCorners = false;

  /** @param {(cell: number, how: Choice) => void} onChoice */
  constructor(onChoice) {
    watchChoices(this.#grid, () => this.#cells, onChoice);
  }

  get hasFocus() {
    return this.#grid.matches(":focus-within");
  }

  /** @type {(cell: number, intoView: boolean) => void} */
  focus(cell, intoView) {
    this.#cells[cell].focus({ preventScroll: true });
    if (intoView) this.#cells[cell].scrollIntoView({ block: "nearest" });
  }

  /** Scrolls to the first cell that a check has marked, if it is out of the window or under a sticky header. */
  revealFindings() {
    const cell = this.#grid.querySelector(".violation, .mistake");
    if (!cell) return;
    const { x, y, width } = cell.getBoundingClientRect();
    const inSight = /** @type {ShadowRoot} */ (cell.getRootNode()).elementFromPoint(x + width / 2, y + 2);
    if (inSight !== cell) cell.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  /** Gives the picture's width over its height. @type {(puzzle: Puzzle, features: Feature[]) => number} */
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
    const hasSums = picture.querySelector(".label") !== null;
    const hasQuadruples = features.some(({ rule }) => rule === "quadruple");
    this.#sheet.classList.toggle("has-sums", hasSums);
    this.#sheet.classList.toggle("has-quadruples", hasQuadruples);
    this.#hasCorners = hasSums || hasQuadruples;
    this.#sheet.classList.toggle("large", size > LARGEST_WITH_PLACES);
    const longest = longestOf(labels);
    setMeasures(this.#sheet, { size, left: -box.x / CELL, top: -box.y / CELL, span: box.width / CELL, longest });
    return box.width / box.height;
  }

  /** @type {(session: Session, input: Input, annotations: Annotation[], texts: Texts) => void} */
  paint({ puzzle, game, findings, settings, isSolved }, { cursor, selection }, annotations, texts) {
    const { size } = game;
    const positions = (/** @type {Cell[]} */ cells) => new Set(cells.map(({ row, col }) => row * size + col));
    const violations = positions(findings.violations.flatMap((violation) => violation.cells));
    const mistakes = positions(findings.mistakes);
    const ambiguous = positions(findings.ambiguous);
    // A verdict from elsewhere may be on a grid that changed a given. It is shown on what it judged.
    const judged = findings.verdict?.grid?.flat();
    const highlights = selection.size === 1 && !settings.noHighlights && !isSolved;
    const chosenDigit = highlights ? game.entries[cursor].digit : 0;
    set(this.#grid, { "aria-label": texts.board, class: game.takesNotes ? "noting" : "" });
    this.#sheet.classList.toggle("solved", isSolved);
    this.#sheet.classList.toggle("draft", puzzle.isDraft);
    this.#cells.forEach((cell, i) => {
      const place = placeOf(size, i);
      const digit = game.givens[i] && judged ? judged[i] : game.entries[i].digit;
      const notes = digit ? [] : game.entries[i].notes;
      const pointedOut = annotations.filter(({ row, col }) => row === place.row && col === place.col);
      const remarks = pointedOut.map(({ label }) => label).join(", ");
      /** Each class that the cell has, with its words. */
      const states = Object.entries({
        noted: notes.length > 0 && texts.noted(notes.map((note) => labelOf(puzzle, note))),
        given: digit !== 0 && digit === game.givens[i] && texts.given,
        violation: violations.has(i) && texts.breaksRule,
        mistake: mistakes.has(i) && texts.mistake,
        ambiguous: ambiguous.has(i) && texts.undecided,
        annotated: pointedOut.length > 0 && remarks,
        selected: selection.has(i) && "",
        seen: highlights && shareHouse(puzzle.rules, place, placeOf(size, cursor)) && "",
        equal: digit !== 0 && digit === chosenDigit && "",
      }).filter(([, words]) => words !== false);
      const features = new Set(this.#names[i].map((name) => name(texts)));
      const shown = digit ? labelOf(puzzle, digit) : "";
      const words = [
        texts.cell(place.row + 1, place.col + 1),
        shown || texts.empty,
        ...states.map(([, words]) => words),
        ...features,
      ];
      if (notes.length > 0) this.#paintNotes(this.#faces[i], puzzle.labels, notes, chosenDigit);
      else if (this.#faces[i].firstElementChild) this.#faces[i].replaceChildren(shown);
      else write(this.#faces[i], shown);
      set(cell, {
        class: states.map(([name]) => name).join(" "),
        tabindex: i === cursor ? 0 : -1,
        title: remarks || null,
        "data-tone": pointedOut[0]?.tone ?? null,
        "data-text": pointedOut.map(({ text }) => text).join("") || null,
        "aria-selected": String(selection.has(i)),
        "aria-readonly": String(settings.readonly || game.givens[i] !== 0),
        "aria-label": words.filter(Boolean).join(", "),
      });
    });
  }

  /** @type {(face: HTMLElement, labels: string[], notes: number[], chosenDigit: number) => void} */
  #paintNotes(face, labels, notes, chosenDigit) {
    const sharesCell = labels.length > LARGEST_WITH_PLACES;
    const places = sharesCell ? notes : labels.map((_, i) => i + 1);
    const labelsInPlaces = places.map((digit) => labels[digit - 1]);
    // Notes fill a square. Where the corners are taken, they stand in fewer, longer lines.
    const side = Math.sqrt(places.length);
    const down = this.#hasCorners ? Math.round(side * 0.76) : sharesCell ? Math.ceil(side) : Math.round(side);
    setMeasures(face, { down, across: Math.ceil(places.length / down), longest: longestOf(labelsInPlaces) });
    if (face.children.length !== places.length) face.replaceChildren(...places.map(() => html("i")));
    places.forEach((digit, i) => {
      const isNoted = notes.includes(digit);
      set(face.children[i], { class: isNoted && digit === chosenDigit ? "equal-note" : null });
      write(face.children[i], isNoted ? labelsInPlaces[i] : "");
    });
  }
}

/** @param {string[]} labels */
const longestOf = (labels) => Math.max(...labels.map((label) => [...label].length));

/** Hands numbers to the style sheet. @type {(element: HTMLElement, measures: Record<string, number>) => void} */
function setMeasures(element, measures) {
  for (const [name, value] of Object.entries(measures)) element.style.setProperty(`--_${name}`, String(value));
}
