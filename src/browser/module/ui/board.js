/** @import * as Api from "sudoku-validator" */
/** @import {Assignment} from "../play/keeper.js" */
/** @import {Host} from "../play/session.js" */
import { parseJson, same } from "../json.js";
import { watchSaves } from "../play/saves.js";
import { Session } from "../play/session.js";
import { TEXTS, textOf } from "./texts.js";
import { View } from "./view.js";

/** The properties that say which game this is. Each reflects an attribute. */
const SOURCE = /** @type {const} */ (["puzzle", "rules", "symbols", "saveAs"]);

/** The properties that are on or off. Each reflects an attribute. */
const SWITCHES = /** @type {const} */ ([
  "save",
  "readonly",
  "pending",
  "timer",
  "live",
  "noMistakes",
  "noHighlights",
  "noClearing",
  "noCandidates",
]);

/** The attribute of saveAs is save-as. @param {string} property */
const attributeOf = (property) => property.replace(/[A-Z]/g, "-$&").toLowerCase();

/** Vue writes `:no-mistakes="false"` as the text "false". @param {unknown} value */
const isOn = (value) => value === "" || (Boolean(value) && value !== "false");

/** Outside a browser the class is inert, so that a server can import the module. @type {new () => Api.BoardElement} */
const Base = /** @type {any} */ (globalThis.HTMLElement ?? Object);

/** A playable board: `<sudoku-board>`. */
export class SudokuBoard extends Base {
  static observedAttributes = [...SOURCE, ...SWITCHES, "grid", "endpoint"].map(attributeOf);

  static {
    for (const name of SWITCHES) {
      Object.defineProperty(this.prototype, name, {
        get() {
          return isOn(this.getAttribute(attributeOf(name)));
        },
        set(value) {
          this.#write(name, isOn(value) ? "" : null);
        },
      });
    }
  }

  /** @type {Host} */
  #host = {
    settings: () => ({
      .../** @type {Record<keyof Api.Switches, boolean>} */ (
        Object.fromEntries(SWITCHES.map((name) => [name, isOn(this.getAttribute(attributeOf(name)))]))
      ),
      endpoint: this.getAttribute("endpoint") ?? undefined,
      isConnected: this.isConnected,
      isInSight: this.isConnected && !document.hidden,
    }),
    render: () => {
      this.#view.render();
      this.toggleAttribute("solved", this.solved);
    },
    emit: (type, detail) => {
      if ((type === "verdict" || type === "problem") && this.matches(":focus-within")) this.#view.revealStatus();
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    },
  };
  #session = new Session({}, this.#host);
  #view = new View(this.attachShadow({ mode: "open" }), this.#session, TEXTS);
  /** The `grid` or `state` that was set in the batch of changes that is still running. @type {Assignment | undefined} */
  #freshAssignment;
  /** The `grid` attribute that was last taken. @type {string | null} */
  #gridAttribute = null;
  #watching = new AbortController();

  connectedCallback() {
    // A script that ran before this module may have set these on the plain element.
    for (const name of [...SOURCE, ...SWITCHES, "grid", "state", "annotations", "texts"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    watchSaves(() => this.#session.follow(), signal);
    addEventListener("online", () => this.#session.wake(), { signal });
    document.addEventListener("visibilitychange", () => this.#session.wake(), { signal });
    this.#session.follow();
    this.#session.wake();
  }

  disconnectedCallback() {
    this.#watching.abort();
    this.#session.requestUpdate();
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    // The HTML parser lets a session open between one attribute's call and the next, so the first call takes them all.
    this.#followSource();
    this.#followGridAttribute();
    if (name === "endpoint") this.#session.redirect();
    this.#session.requestUpdate();
  }

  /** A grid in any spelling, or a setter's link. @returns {Api.Grid | undefined} */
  get puzzle() {
    return this.#read("puzzle");
  }

  /** @param {Api.Grid | null | undefined} puzzle */
  set puzzle(puzzle) {
    this.#write("puzzle", puzzle);
  }

  /** @returns {Api.Rules | undefined} */
  get rules() {
    return this.#read("rules");
  }

  /** @param {Api.Rules | string | null | undefined} rules */
  set rules(rules) {
    this.#write("rules", rules);
  }

  /** @returns {Api.Labels | undefined} */
  get symbols() {
    return this.#read("symbols");
  }

  /** @param {Api.Labels | null | undefined} symbols */
  set symbols(symbols) {
    this.#write("symbols", symbols);
  }

  /** Keeps this board's save apart from other saves of its puzzle. @returns {string | undefined} */
  get saveAs() {
    return this.getAttribute("save-as") || undefined;
  }

  /** @param {string | null | undefined} name */
  set saveAs(name) {
    this.#write("saveAs", name);
  }

  /**
   * Rows of the numbers 1..N, with 0 for an empty cell. Setting it leaves the givens alone, and null starts over once it has been played.
   * @returns {number[][]}
   */
  get grid() {
    return this.#session.game.rows;
  }

  /** @param {Api.Value[][] | null | undefined} rows */
  set grid(rows) {
    const isRow = (/** @type {unknown} */ row) =>
      Array.isArray(row) && row.every((value) => !Number.isNaN(Number(value)));
    if (rows != null && !(Array.isArray(rows) && rows.every(isRow)))
      throw new TypeError("The grid must be rows of numbers.");
    this.#assign(rows ? { rows: rows.map((row) => [...row]) } : undefined);
  }

  /** The whole game. Setting it can be undone, and null does nothing. @returns {Api.GameState} */
  get state() {
    return this.#session.state;
  }

  /** @param {Api.GameState | null | undefined} state */
  set state(state) {
    if (state == null) return;
    if (state.version !== 1 || !Array.isArray(state.digits))
      throw new TypeError("The state must be one that a board gave.");
    this.#assign({ state: JSON.parse(JSON.stringify(state)) });
  }

  /** They stay through edits and checks, until you set others. @returns {Api.Annotation[]} */
  get annotations() {
    return this.#view.annotations;
  }

  /** @param {Api.Annotation[] | null | undefined} annotations */
  set annotations(annotations) {
    this.#view.annotations = [...(annotations ?? [])];
    this.#session.requestUpdate();
  }

  /** Setting some replaces those alone, and null brings back the defaults. @returns {Api.Texts} */
  get texts() {
    return this.#view.texts;
  }

  /** @param {Api.TextChanges | null | undefined} texts */
  set texts(texts) {
    const changes = Object.entries(texts ?? TEXTS).filter(
      ([name, text]) => text != null && text !== Reflect.get(this.texts, name),
    );
    const taken = changes.map(([name, text]) => [name, textOf(name, text)]);
    if (taken.length > 0) this.#view.texts = { ...this.texts, ...Object.fromEntries(taken) };
  }

  /** Whether the board says "Solved". It then has the attribute `solved` too. */
  get solved() {
    return this.#session.isSolved;
  }

  /** What `check()` would send now. @returns {Api.ValidateRequest} */
  get request() {
    return this.#session.request;
  }

  /**
   * Asks for a verdict and shows it. Resolves to nothing if that fails or the grid has moved on.
   * @returns {Promise<Api.Verdict | undefined>}
   */
  check() {
    return this.#session.check();
  }

  /** Clears the digits and pencil marks, as the Restart button does. The player can undo it. */
  restart() {
    this.#session.restart();
  }

  /**
   * Marks and announces an answer that you fetched yourself, or clears the last one.
   * @param {Api.Verdict | Api.Analysis | undefined} answer
   */
  show(answer) {
    this.#session.show(answer);
  }

  /** @param {Assignment | undefined} assignment */
  #assign(assignment) {
    this.#session.assign(assignment);
    this.#freshAssignment = assignment;
    queueMicrotask(() => (this.#freshAssignment = undefined));
  }

  /**
   * Starts a new game if the puzzle has changed. The site's `grid` or `state` carries over if it came with the change, or
   * if the change only supplies what was missing, so the order in which a site sets them does not matter.
   */
  #followSource() {
    const old = this.#session;
    // The getters may still be hidden by properties that were set on the plain element.
    const source = Object.fromEntries(SOURCE.map((name) => [name, Reflect.get(SudokuBoard.prototype, name, this)]));
    const changed = SOURCE.filter((name) => !same(old.source[name], source[name]));
    if (changed.length === 0) return;
    old.close();
    this.#view.session = this.#session = new Session(source, this.#host);
    const onlySupplies = changed.every((name) => old.source[name] === undefined);
    const carried = this.#freshAssignment ?? (onlySupplies ? old.assignment : undefined);
    if (carried) this.#session.assign(carried);
  }

  #followGridAttribute() {
    const text = this.getAttribute("grid");
    if (text === this.#gridAttribute) return;
    this.#gridAttribute = text;
    this.#assign(text ? { rows: rowsOf(text) } : undefined);
  }

  /** An attribute's JSON if it holds an array or an object, or else its text. @param {string} name */
  #read(name) {
    const text = this.getAttribute(name) || undefined;
    return (text && /^\s*[[{]/.test(text) && parseJson(text)) || text;
  }

  /** @type {(property: string, value: unknown) => void} */
  #write(property, value) {
    const name = attributeOf(property);
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}

/** Reads JSON rows, or the bare list that a framework makes of them while the element is not yet defined. @param {string} text */
function rowsOf(text) {
  const values = text
    .replace(/[[\]"]/g, "")
    .split(",")
    .map((value) => Number(value) || 0);
  const size = Math.round(Math.sqrt(values.length));
  return Array.from({ length: size }, (_, row) => values.slice(row * size, (row + 1) * size));
}
