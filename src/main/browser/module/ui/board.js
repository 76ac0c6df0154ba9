/** @import * as Api from "sudoku-validator" */
/** @import {Host} from "../play/session.js" */
import { parseJson, same } from "../json.js";
import { Session } from "../play/session.js";
import { TEXTS } from "./texts.js";
import { View } from "./view.js";

/** What defines a puzzle. Each is an attribute, and a property that reflects it. */
const SOURCE = /** @type {const} */ (["puzzle", "rules", "symbols"]);

/**
 * What a site sees of the board. Outside a browser the class is inert, so that a server can import the module.
 * @implements {Omit<Api.SudokuBoard, keyof HTMLElement>}
 */
export class SudokuBoard extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...SOURCE, "grid", "endpoint", "save"];

  /** @type {Host} */
  #host = {
    settings: () => ({
      endpoint: this.getAttribute("endpoint") ?? undefined,
      saves: this.hasAttribute("save"),
      findsMistakes: !this.hasAttribute("no-mistakes"),
      isOnPage: this.isConnected,
    }),
    render: () => this.#view.render(),
    emit: (type, detail) => {
      if (type !== "change" && this.matches(":focus-within")) this.#view.revealStatus();
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    },
  };
  #session = new Session({}, this.#host);
  #view = new View(this.attachShadow({ mode: "open" }), this.#session, TEXTS);
  /** Whether `grid` was set in the batch of changes that is still running. */
  #gridIsFresh = false;

  connectedCallback() {
    // A script that ran before this module may have set these on the plain element.
    for (const name of [...SOURCE, "grid", "texts"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#session.retry();
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (name === "grid") this.grid = after ? rowsOf(after) : null;
    else if (name === "endpoint" || name === "save") this.#session.resume();
    else this.#followSource();
  }

  get puzzle() {
    return this.#read("puzzle");
  }

  set puzzle(puzzle) {
    this.#write("puzzle", puzzle);
  }

  get rules() {
    return this.#read("rules");
  }

  set rules(rules) {
    this.#write("rules", rules);
  }

  get symbols() {
    return this.#read("symbols");
  }

  set symbols(symbols) {
    this.#write("symbols", symbols);
  }

  /** @returns {number[][]} */
  get grid() {
    return this.#session.game.rows;
  }

  /** @param {Api.Value[][] | null | undefined} rows */
  set grid(rows) {
    const isRow = (/** @type {unknown} */ row) => Array.isArray(row) && row.every((value) => !Number.isNaN(Number(value)));
    if (rows != null && !(Array.isArray(rows) && rows.every(isRow))) throw new TypeError("The grid must be rows of numbers.");
    if (same(rows, this.grid)) return;
    this.#session.assign(rows?.map((row) => [...row]));
    this.#gridIsFresh = true;
    queueMicrotask(() => (this.#gridIsFresh = false));
  }

  /** @returns {Api.Texts} */
  get texts() {
    return this.#view.texts;
  }

  /** @param {Partial<Api.Texts> | null | undefined} texts */
  set texts(texts) {
    const changes = Object.entries(texts ?? TEXTS).filter(([name, text]) => text != null && text !== Reflect.get(this.texts, name));
    if (changes.length > 0) this.#view.texts = { ...this.texts, ...Object.fromEntries(changes) };
  }

  get request() {
    return this.#session.request;
  }

  check() {
    return this.#session.check();
  }

  /** @param {Api.Verdict | Api.Analysis | undefined} answer */
  show(answer) {
    this.#session.show(answer);
  }

  /**
   * Starts a new game if the puzzle has changed. The site's `grid` carries over if it came with the change, or if
   * the change only supplies what was missing, so the order in which a site sets them does not matter.
   */
  #followSource() {
    const old = this.#session;
    const source = { puzzle: this.#read("puzzle"), rules: this.#read("rules"), symbols: this.#read("symbols") };
    const changed = SOURCE.filter((name) => !same(old.source[name], source[name]));
    if (changed.length === 0) return;
    old.close();
    this.#view.session = this.#session = new Session(source, this.#host);
    const carriesOver = this.#gridIsFresh || changed.every((name) => old.source[name] === undefined);
    if (old.assigned && carriesOver) this.#session.assign(old.assigned);
  }

  /** An attribute's JSON if it holds an array or an object, or else its text. @param {string} name */
  #read(name) {
    const text = this.getAttribute(name) || undefined;
    return (text && /^\s*[[{]/.test(text) && parseJson(text)) || text;
  }

  /** @type {(name: string, value: unknown) => void} */
  #write(name, value) {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}

/** Reads JSON rows, or the bare list that a framework makes of them while the element is not yet defined. @param {string} text */
function rowsOf(text) {
  const values = text.replace(/[[\]"]/g, "").split(",").map((value) => Number(value) || 0);
  const size = Math.round(Math.sqrt(values.length));
  return Array.from({ length: size }, (_, row) => values.slice(row * size, (row + 1) * size));
}
