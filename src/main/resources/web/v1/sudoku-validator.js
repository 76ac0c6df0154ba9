/**
 * The browser side of Sudoku Validator: `validate`, `analyze` and <sudoku-board>.
 * It is one file so that a page needs one request. It draws grids but never judges them.
 *
 * @typedef {{row: number, col: number}} Cell Counted from 0.
 * @typedef {number | string | null} Value
 * @typedef {string | Value[] | Value[][]} Grid In any spelling that the API reads.
 * @typedef {string | (string | number)[]} Labels
 * @typedef {{size?: number, box?: {rows: number, cols: number}, regions?: Labels[],
 *   diagonals?: boolean, extraRegions?: (Cell | string)[][],
 *   cages?: {sum?: number, cells: (Cell | string)[]}[]}} Rules
 * @typedef {{grid: Grid, puzzle?: Grid, findMistakes?: boolean, includeGrid?: boolean,
 *   rules?: Rules, symbols?: Labels}} ValidateRequest
 * @typedef {{puzzle: Grid, includeSolution?: boolean, rules?: Rules, symbols?: Labels}} AnalyzeRequest
 * @typedef {{rule: string, cells: Cell[], message: string, index?: number, digit?: number,
 *   symbol?: string, value?: number, expected?: number, actual?: number}} Violation
 * @typedef {{valid: boolean, status: "solved" | "incomplete" | "broken", emptyCells: number,
 *   checked: string[], violations: Violation[], outlook?: "solvable" | "unsolvable" | "unknown",
 *   mistakes?: Cell[], mistakesComplete?: boolean, grid?: number[][]}} Verdict
 * @typedef {{solutions: "none" | "unique" | "multiple" | "unknown", givens: number,
 *   violations: Violation[], ambiguousCells?: Cell[], solution?: number[][]}} Analysis
 * @typedef {{title: string, status: number, code: string, detail: string, pointer?: string,
 *   row?: number, col?: number}} Problem
 * @typedef {object} Options
 * @property {string} [endpoint] The deployment's URL. By default, where this module came from.
 * @property {AbortSignal} [signal] Cancels the call.
 * @property {number} [timeout] Milliseconds for each attempt; 12,000 by default.
 * @property {number} [retries] Attempts after the first; 3 by default.
 */

// ---- Calling the API ----

/** Keeps a stage or base path if the module is at its usual place under one. */
const HOME = /^(.*)\/v1\/sudoku-validator\.js(\?|#|$)/.exec(import.meta.url)?.[1] ?? new URL(import.meta.url).origin;

/** A refusal, or a service that cannot be reached. */
export class SudokuError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "SudokuError";
    this.problem = problem;
  }
}

/**
 * Is this grid a correct solution, and if not, why not?
 * @type {(request: ValidateRequest | Grid, options?: Options) => Promise<Verdict>}
 */
export const validate = route("/v1/validate");

/**
 * Does this puzzle have exactly one solution?
 * @type {(request: AnalyzeRequest | Grid, options?: Options) => Promise<Analysis>}
 */
export const analyze = route("/v1/analyze");

/**
 * Calls settle in the order in which they were made, so a late answer never lands on a newer one.
 * A call with a signal waits for no other: its caller cancels what is outdated.
 * @param {string} path
 */
function route(path) {
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();
  return (/** @type {unknown} */ request, /** @type {Options} */ options = {}) => {
    const answer = post(path, request, options);
    if (options.signal) return answer;
    const inTurn = Promise.allSettled([previous, answer]).then(() => answer);
    previous = inTurn;
    return inTurn;
  };
}

/** @type {(path: string, request: unknown, options: Options) => Promise<any>} */
async function post(path, request, { endpoint, signal, timeout = 12_000, retries = 3 }) {
  const url = (endpoint || HOME).replace(/\/+$/, "") + path;
  const body = typeof request === "string" ? request : JSON.stringify(request);
  for (let tries = 0; ; tries++) {
    const { status, answer } = await attempt(url, body, timeout, signal);
    signal?.throwIfAborted();
    if (status === 200 && answer) return answer;
    if (!isPassing(status) || tries >= retries) {
      const detail = status ? `${url} answered with status ${status}.` : `${url} did not answer.`;
      throw new SudokuError(answer?.code ? answer : { title: "Unavailable", status, code: "unavailable", detail });
    }
    await pause(400 * 2 ** tries * (1 + Math.random() / 2), signal);
  }
}

/** Whether a failure may be gone at the next try. @param {number} status 0 if there was no answer */
function isPassing(status) {
  return status === 0 || status === 429 || status >= 500;
}

/** @type {(url: string, body: string, timeout: number, signal?: AbortSignal) => Promise<{status: number, answer?: any}>} */
async function attempt(url, body, timeout, signal) {
  const timer = AbortSignal.timeout(timeout);
  try {
    // The default Content-Type, text/plain, saves the round trip of a preflight.
    const response = await fetch(url, { method: "POST", body, signal: signal ? AbortSignal.any([signal, timer]) : timer });
    return { status: response.status, answer: parseJson(await response.text()) };
  } catch {
    return { status: 0 };
  }
}

/** @type {(millis: number, signal?: AbortSignal) => Promise<unknown>} */
function pause(millis, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, millis);
    signal?.addEventListener("abort", resolve, { once: true });
  });
}

/** @type {(text: string) => any} */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// ---- Drawing the rules ----

/**
 * What there is to draw. Cells are positions in reading order.
 * @typedef {{size: number, areas: number[][], jigsaw: boolean, diagonals: boolean, extras: number[][],
 *   cages: {sum?: number, cells: number[]}[]}} Layout
 */

/** Throws on rules too malformed to draw; the API then says why. @type {(rules: Rules) => Layout} */
function layoutOf(rules) {
  const size = member(rules, "size") ?? 9;
  if (!Number.isInteger(size) || size < 4 || size > 25) throw new RangeError("size");
  let tall = Math.floor(Math.sqrt(size));
  while (size % tall) tall--;
  tall = member(member(rules, "box") ?? {}, "rows") ?? tall;
  /** @type {Labels[] | undefined} */
  const regions = member(rules, "regions");
  /** @type {Map<string, number[]>} */
  const areas = new Map();
  for (let i = 0; i < size * size; i++) {
    const [row, col] = [Math.floor(i / size), i % size];
    const label = regions ? `${[...regions[row]][col]}` : `${Math.floor(row / tall)} ${Math.floor((col * tall) / size)}`;
    areas.set(label, [...(areas.get(label) ?? []), i]);
  }
  const positions = (/** @type {(Cell | string)[]} */ cells) =>
    cells.map((cell) => {
      if (typeof cell !== "string") return member(cell, "row") * size + member(cell, "col");
      const [row, col] = (cell.match(/\d+/g) ?? []).map(Number);
      return (row - 1) * size + col - 1;
    });
  return {
    size,
    areas: [...areas.values()],
    jigsaw: Boolean(regions),
    diagonals: member(rules, "diagonals") === true,
    extras: (member(rules, "extraRegions") ?? []).map(positions),
    cages: (member(rules, "cages") ?? []).map((/** @type {object} */ cage) => ({
      sum: member(cage, "sum") ?? undefined,
      cells: positions(member(cage, "cells")),
    })),
  };
}

/** A member in any letter case, as the API matches them. @type {(object: object, name: string) => any} */
function member(object, name) {
  return Object.entries(object).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** An SVG path round some cells, `inset` inside their edge. @type {(cells: number[], size: number, inset: number) => string} */
function outline(cells, size, inset) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) => x >= 0 && x < size && cells.includes(y * size + x);
  let path = "";
  for (const cell of cells) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    for (const [outX, outY] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      if (has(x + outX, y + outY)) continue;
      const ends = [-1, 1].map((way) => {
        const [alongX, alongY] = [way * Math.abs(outY), way * Math.abs(outX)];
        // An edge stops short at an outer corner and runs on at an inner one.
        let reach = 0.5 - inset;
        if (has(x + alongX, y + alongY)) reach = has(x + alongX + outX, y + alongY + outY) ? 0.5 + inset : 0.5;
        return [x + 0.5 + outX * (0.5 - inset) + alongX * reach, y + 0.5 + outY * (0.5 - inset) + alongY * reach];
      });
      path += `M${ends[0]}L${ends[1]}`;
    }
  }
  return path;
}

/** @param {Layout} layout */
function drawLines({ size, areas, diagonals, extras, cages }) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("aria-hidden", "true");
  const paths = {
    cells: Array.from({ length: size }, (_, i) => `M${i},0V${size}M0,${i}H${size}`),
    diagonals: diagonals ? [`M0,0L${size},${size}M0,${size}L${size},0`] : [],
    extras: extras.map((cells) => outline(cells, size, 0.05)),
    cages: cages.map(({ cells }) => outline(cells, size, 0.1)),
    areas: areas.map((cells) => outline(cells, size, 0)),
  };
  for (const [name, parts] of Object.entries(paths)) {
    const path = svg.appendChild(document.createElementNS(namespace, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", parts.join(""));
  }
  return svg;
}

/** @type {(tag: string, attributes?: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// ---- The board ----

const STYLE = `
:host {
  display: block; max-width: 30rem; font-family: system-ui, sans-serif;
  --paper: var(--sudoku-paper, light-dark(#fff, #1b2029));
  --ink: var(--sudoku-ink, light-dark(#1b2029, #e8ebf0));
  --line: var(--sudoku-line, light-dark(#c3c9d4, #444d5e));
  --accent: var(--sudoku-accent, light-dark(#1d53c2, #93b8ff));
  --shade: var(--sudoku-shade, light-dark(#e4f1ea, #21382f));
  --violation: var(--sudoku-violation, light-dark(#b3172b, #ff9ba4));
  --mistake: var(--sudoku-mistake, light-dark(#874b00, #ffc66d));
  --solved: var(--sudoku-solved, light-dark(#146c3c, #74d9a0));
}
:host([hidden]) { display: none }
.frame { position: relative; container-type: inline-size; margin: 2px }
[role=row] { display: grid; grid-template-columns: repeat(var(--size), minmax(0, 1fr)) }
[role=gridcell] {
  position: relative; display: grid; place-items: center; aspect-ratio: 1; overflow: hidden; min-height: 0;
  font-size: calc(56cqw / var(--size) / var(--squeeze)); line-height: 1; color: var(--accent);
  --ground: var(--paper); background: var(--ground); outline: 0;
  cursor: pointer; user-select: none; -webkit-user-select: none; touch-action: manipulation;
}
[role=gridcell].given { color: var(--ink); font-weight: 650 }
[role=gridcell].extra { --ground: var(--shade) }
[role=gridcell].mistake { color: var(--mistake); --ground: color-mix(in srgb, var(--mistake) 12%, var(--paper)) }
[role=gridcell].violation { color: var(--violation); --ground: color-mix(in srgb, var(--violation) 12%, var(--paper)) }
.started [tabindex="0"] { box-shadow: inset 0 0 0 2px var(--accent) }
.started [tabindex="0"]:focus { box-shadow: inset 0 0 0 4px var(--accent) }
[role=gridcell] span { position: relative; display: grid; place-items: center; min-width: 1.3em; height: 1.3em }
.violation span { border-radius: 1em; outline: max(1px, .06em) solid }
.mistake span::after { content: ""; position: absolute; width: 1.1em; border-top: max(1px, .07em) solid; rotate: -40deg }
[data-sum]::before {
  content: attr(data-sum); position: absolute; z-index: 1; top: 5%; left: 5%; padding: 0 .12em .05em .06em;
  font-size: calc(23cqw / var(--size)); font-weight: 600; color: var(--ink); background: var(--ground);
}
svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none }
path { fill: none; stroke: var(--line); vector-effect: non-scaling-stroke }
.areas { stroke: var(--ink); stroke-width: 2.5; stroke-linecap: square }
.solved .areas { stroke: var(--solved) }
.cages { stroke: var(--ink); stroke-dasharray: 3 3; opacity: .7 }
.extras { stroke: var(--solved); opacity: .6 }
.diagonals { stroke: var(--accent); stroke-width: 2; opacity: .3 }
.keys { display: grid; grid-template-columns: repeat(var(--keys), minmax(0, 1fr)); gap: .25rem; margin-top: .75rem }
.actions { display: flex; gap: .25rem; margin-top: .4rem }
button {
  min-height: 2.75rem; padding: 0; overflow: hidden; font: inherit; font-size: 1.1rem; color: var(--ink); background: var(--paper);
  border: 1px solid var(--line); border-radius: .45rem; cursor: pointer; touch-action: manipulation;
}
button:hover { border-color: var(--accent) }
button:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px }
.actions button { flex: 1; font-size: 1rem }
.actions .check { flex: 2; font-weight: 600; color: var(--paper); background: var(--accent); border-color: var(--accent) }
[role=status] { min-height: 3em; margin-top: .75rem; line-height: 1.5; overflow-wrap: anywhere }
[role=status] p { margin: 0 }
[role=status] p + p { font-size: .875em }
`;

const cellCount = (/** @type {number} */ count) => (count === 1 ? "1 cell" : `${count} cells`);

const TEXTS = {
  board: "Sudoku",
  check: "Check",
  erase: "Erase",
  loading: "Loading the puzzle…",
  checking: "Checking…",
  solved: "Solved. Well done!",
  broken: "The circled cells break a rule.",
  deadEnd: "No rule is broken yet, but these digits lead to no solution.",
  unreachable: "The checker cannot be reached. Your digits are kept; try again in a moment.",
  empty: "empty",
  given: "given",
  breaksRule: "breaks a rule",
  mistake: "mistake",
  diagonal: "on a diagonal",
  /** @type {(row: number, col: number) => string} */
  cell: (row, col) => `Row ${row}, column ${col}`,
  /** @type {(number: number) => string} */
  region: (number) => `region ${number}`,
  /** @type {(number: number) => string} */
  extraRegion: (number) => `extra region ${number}`,
  /** @type {(number: number, sum?: number) => string} */
  cage: (number, sum) => `cage ${number}${sum ? ` with sum ${sum}` : ""}`,
  /** @type {(left: number) => string} */
  onTrack: (left) => `Right so far, with ${cellCount(left)} to go.`,
  /** @type {(left: number) => string} */
  incomplete: (left) => `No rule is broken, with ${cellCount(left)} to go.`,
  /** @type {(count: number) => string} */
  mistakes: (count) => (count === 1 ? "1 digit is wrong, and is struck through." : `${count} digits are wrong, and are struck through.`),
  /** @type {(violation: Violation) => string} */
  violation: (violation) => violation.message,
  /** @type {(count: number) => string} */
  more: (count) => `And ${count} more.`,
  /** @type {(problem: Problem) => string} */
  refused: (problem) => `This puzzle cannot be checked. ${problem.detail}`,
};

/** @type {Record<string, [number, number] | undefined>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -25], End: [0, 25] };
const LISTED_VIOLATIONS = 3;
const TYPING_MILLIS = 1000;

/** A playable board. Outside a browser the class is inert, so that a server can import the module. */
export class SudokuBoard extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ["puzzle", "rules", "symbols"];

  #root = this.attachShadow({ mode: "open" });
  #status = element("div", { role: "status", part: "status" });
  #frame = element("div");
  #texts = TEXTS;
  #layout = layoutOf({});
  /** How each digit is written, from 1. @type {string[]} */
  #labels = [];
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {number[]} */
  #digits = [];
  /** Undefined until the API has read the puzzle. @type {number[] | undefined} */
  #givens;
  /** @type {Verdict | undefined} */
  #verdict;
  /** The one call whose answer still matters. */
  #call = new AbortController();
  #selected = 0;
  #started = false;
  /** The keys of a label that is being typed, such as the 1 of 12. */
  #typed = { text: "", at: 0 };

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#reset();
  }

  connectedCallback() {
    // A script that ran before this module may have set these on the plain element.
    for (const name of ["texts", "grid"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(_name, before, after) {
    if (before !== after) this.#reset();
  }

  /** Rows of the numbers 1..N, with 0 for an empty cell. Setting it leaves the givens alone. */
  get grid() {
    const { size } = this.#layout;
    return Array.from({ length: size }, (_, row) => this.#digits.slice(row * size, (row + 1) * size));
  }

  set grid(rows) {
    const isRow = (/** @type {unknown} */ row) => Array.isArray(row) && row.every((value) => !Number.isNaN(Number(value)));
    if (!Array.isArray(rows) || !rows.every(isRow)) throw new TypeError("The grid must be rows of numbers.");
    const { size } = this.#layout;
    this.#digits = this.#digits.map((_, i) => this.#givens?.[i] || Number(rows[Math.floor(i / size)]?.[i % size]) || 0);
    if (this.#givens) this.show(undefined);
  }

  /** Set any of these to replace them. @returns {typeof TEXTS} */
  get texts() {
    return this.#texts;
  }

  /** @param {Partial<typeof TEXTS>} texts */
  set texts(texts) {
    this.#texts = { ...TEXTS, ...texts };
    this.#build();
    if (this.#verdict) this.show(this.#verdict);
  }

  /** What `check()` would send now. @returns {ValidateRequest} */
  get request() {
    const puzzle = this.#attribute("puzzle");
    const game = this.#game();
    const grid = game.symbols ? this.grid.map((row) => row.map((digit) => this.#labels[digit - 1] ?? null)) : this.grid;
    return { grid, puzzle, findMistakes: puzzle ? !this.hasAttribute("no-mistakes") : undefined, ...game };
  }

  /** Asks for a verdict and shows it. Resolves to nothing if it fails or the grid has moved on. */
  async check() {
    if (!this.#givens && !(await this.#load())) return undefined;
    const verdict = await this.#ask(this.request, this.#texts.checking);
    if (!verdict) return undefined;
    this.show(verdict);
    this.#emit("verdict", verdict);
    return verdict;
  }

  /** Marks and announces a verdict, or clears the last one. @param {Verdict | undefined} verdict */
  show(verdict) {
    if (this.#givens) this.#call.abort(); // Or else the call is the one that reads the puzzle.
    this.#verdict = verdict;
    this.#say(...(verdict ? this.#summary(verdict) : []));
    this.#paint();
  }

  /** An attribute's JSON if it holds an array or an object, or else its text. @param {string} name */
  #attribute(name) {
    const text = this.getAttribute(name) || undefined;
    return (text && /^\s*[[{]/.test(text) && parseJson(text)) || text;
  }

  #game() {
    return { rules: this.#attribute("rules"), symbols: this.#attribute("symbols") };
  }

  #reset() {
    const { rules, symbols } = this.#game();
    const puzzle = this.#attribute("puzzle");
    try {
      this.#layout = layoutOf(rules ?? {});
    } catch {
      this.#layout = layoutOf({});
    }
    const { size } = this.#layout;
    const named = Array.from(symbols ?? [], String);
    this.#labels = Array.from({ length: size }, (_, i) => named[i] ?? String(i + 1));
    // One character to a cell is drawn at once. Every other spelling is for the API to read.
    const plain = (/** @type {string} */ mark) => this.#labels.indexOf(mark) + 1 || (".0".includes(mark) ? 0 : NaN);
    const givens = puzzle ? Array.from(typeof puzzle === "string" ? puzzle : [], plain) : Array(size * size).fill(0);
    this.#givens = givens.length === size * size && !givens.includes(NaN) ? givens : undefined;
    this.#digits = this.#givens?.slice() ?? Array(size * size).fill(0);
    this.#selected = 0;
    this.#started = false;
    this.#build();
    this.show(undefined);
    // Attributes change one at a time, so wait for the last.
    const signal = this.#nextCall();
    if (!this.#givens) queueMicrotask(() => signal.aborted || this.#load());
  }

  /** Cancels whatever is under way, and gives the signal for what takes its place. */
  #nextCall() {
    this.#call.abort();
    this.#call = new AbortController();
    return this.#call.signal;
  }

  async #load() {
    const request = { grid: this.#attribute("puzzle"), includeGrid: true, ...this.#game() };
    const read = await this.#ask(request, this.#texts.loading);
    if (!read?.grid) return false;
    this.#givens = read.grid.flat();
    this.#digits = this.#givens.map((given, i) => given || this.#digits[i]);
    this.show(this.#verdict);
    return true;
  }

  /** @type {(request: ValidateRequest, waiting: string) => Promise<Verdict | undefined>} */
  async #ask(request, waiting) {
    const signal = this.#nextCall();
    this.#say(waiting);
    try {
      return await validate(request, { endpoint: this.getAttribute("endpoint") ?? undefined, signal });
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof SudokuError)) throw error;
      const { problem } = error;
      const unreachable = problem.code === "unavailable" || isPassing(problem.status);
      this.#say(unreachable ? this.#texts.unreachable : this.#texts.refused(problem));
      this.#emit("problem", problem);
      return undefined;
    }
  }

  /** @type {(type: string, detail: unknown) => void} */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #build() {
    const { size, extras, cages } = this.#layout;
    this.#cells = this.#digits.map((_, i) => {
      const cell = element("div", { role: "gridcell" }, element("span"));
      cell.classList.toggle("extra", extras.some((region) => region.includes(i)));
      const sum = cages.find((cage) => Math.min(...cage.cells) === i)?.sum;
      if (sum) cell.dataset.sum = String(sum);
      cell.addEventListener("focus", () => this.#select(i));
      return cell;
    });
    const rows = this.#labels.map((_, row) => element("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size)));
    const grid = element("div", { role: "grid", "aria-label": this.#texts.board }, ...rows);
    grid.addEventListener("keydown", (event) => this.#onKey(event));
    this.#frame = element("div", { class: "frame", part: "grid" }, grid, drawLines(this.#layout));
    this.#frame.style.setProperty("--size", String(size));
    const longest = Math.max(...this.#labels.map((label) => [...label].length));
    this.#frame.style.setProperty("--squeeze", String(Math.max(1, longest * 0.55)));

    /** @type {(label: string, action: () => unknown, kind?: string) => HTMLElement} */
    const button = (label, action, kind = "key") => {
      const made = element("button", { type: "button", class: kind, part: `button ${kind}` }, label);
      made.addEventListener("click", action);
      return made;
    };
    const keys = element("div", { class: "keys" }, ...this.#labels.map((label, i) => button(label, () => this.#enter(i + 1))));
    keys.style.setProperty("--keys", String(Math.ceil(size / Math.ceil(size / 9))));
    const erase = button(this.#texts.erase, () => this.#enter(0), "erase");
    const check = button(this.#texts.check, () => this.check(), "check");
    this.#root.replaceChildren(this.#frame, keys, element("div", { class: "actions" }, erase, check), this.#status);
    this.#paint();
  }

  #paint() {
    const { size } = this.#layout;
    const at = (/** @type {Cell[]} */ cells = []) => new Set(cells.map(({ row, col }) => row * size + col));
    const violations = at(this.#verdict?.violations.flatMap((violation) => violation.cells));
    const mistakes = at(this.#verdict?.mistakes);
    const texts = this.#texts;
    this.#frame.classList.toggle("started", this.#started);
    this.#frame.classList.toggle("solved", this.#verdict?.valid === true);
    this.#cells.forEach((cell, i) => {
      const digit = this.#digits[i];
      const shown = digit ? (this.#labels[digit - 1] ?? String(digit)) : "";
      const given = Boolean(this.#givens?.[i]);
      cell.children[0].textContent = shown;
      cell.tabIndex = i === this.#selected ? 0 : -1;
      cell.ariaReadOnly = String(given);
      cell.classList.toggle("given", given);
      cell.classList.toggle("violation", violations.has(i));
      cell.classList.toggle("mistake", mistakes.has(i));
      const states = [given && texts.given, violations.has(i) && texts.breaksRule, mistakes.has(i) && texts.mistake];
      const place = texts.cell(Math.floor(i / size) + 1, (i % size) + 1);
      cell.ariaLabel = [place, shown || texts.empty, ...states, ...this.#unitNames(i)].filter(Boolean).join(", ");
    });
  }

  /** What the lines show of a cell, in words. @param {number} i */
  #unitNames(i) {
    const { size, areas, jigsaw, diagonals, extras, cages } = this.#layout;
    const texts = this.#texts;
    const [row, col] = [Math.floor(i / size), i % size];
    return [
      jigsaw && texts.region(areas.findIndex((area) => area.includes(i)) + 1),
      diagonals && (row === col || row + col === size - 1) && texts.diagonal,
      ...extras.map((region, index) => region.includes(i) && texts.extraRegion(index + 1)),
      ...cages.map(({ cells, sum }, index) => cells.includes(i) && texts.cage(index + 1, sum)),
    ];
  }

  /** @param {Verdict} verdict */
  #summary({ valid, violations, mistakes = [], outlook, emptyCells }) {
    const texts = this.#texts;
    if (valid) return [texts.solved];
    const faults = [violations.length > 0 && texts.broken, mistakes.length > 0 && texts.mistakes(mistakes.length)].filter(Boolean);
    if (faults.length > 0) {
      const unlisted = violations.length - LISTED_VIOLATIONS;
      const listed = violations.slice(0, LISTED_VIOLATIONS).map((violation) => texts.violation(violation));
      return [faults.join(" "), ...listed, ...(unlisted > 0 ? [texts.more(unlisted)] : [])];
    }
    if (outlook === "unsolvable") return [texts.deadEnd];
    return [outlook === "solvable" ? texts.onTrack(emptyCells) : texts.incomplete(emptyCells)];
  }

  /** @param {string[]} lines */
  #say(...lines) {
    this.#status.replaceChildren(...lines.map((line) => element("p", {}, line)));
  }

  /** @param {number} i */
  #select(i) {
    if (!this.#started) {
      // Any request starts the function, so that it is warm by the first check.
      const endpoint = this.getAttribute("endpoint") ?? undefined;
      validate({ grid: this.request.grid, ...this.#game() }, { endpoint, retries: 0, signal: new AbortController().signal }).catch(() => {});
    }
    this.#started = true;
    this.#selected = i;
    this.#typed.text = "";
    this.#paint();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { size } = this.#layout;
    const move = MOVES[event.key];
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(size - 1, index));
    const digit = [...event.key].length === 1 ? this.#type(event.key, event.timeStamp) : 0;
    if (move) {
      const [row, col] = [Math.floor(this.#selected / size), this.#selected % size];
      this.#cells[within(row + move[0]) * size + within(col + move[1])].focus();
    } else if (digit || ["Backspace", "Delete", " ", "0", "."].includes(event.key)) {
      this.#enter(digit);
    } else if (event.key === "Enter") {
      this.check();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** The digit that a key means, with the keys of the last second before it; or 0. @type {(key: string, at: number) => number} */
  #type(key, at) {
    const labels = this.#labels.map((label) => label.toLowerCase());
    const earlier = at - this.#typed.at < TYPING_MILLIS ? this.#typed.text : "";
    for (const text of [earlier + key.toLowerCase(), key.toLowerCase()]) {
      const digit = labels.indexOf(text) + 1 || labels.findIndex((label) => label.startsWith(text)) + 1;
      this.#typed = { text: digit ? text : "", at };
      if (digit) return digit;
    }
    return 0;
  }

  /** @param {number} digit */
  #enter(digit) {
    if (!this.#started) this.#select(this.#selected);
    if (!digit) this.#typed.text = "";
    if (!this.#givens || this.#givens[this.#selected] || this.#digits[this.#selected] === digit) return;
    this.#digits[this.#selected] = digit;
    this.show(undefined);
    this.#emit("change", this.grid);
    if (this.#digits.includes(0)) return;
    // The 1 of 12 is not yet the player's last word.
    const { text } = this.#typed;
    if (!text || !this.#labels.some((label) => label.length > text.length && label.toLowerCase().startsWith(text))) {
      this.check();
      return;
    }
    const signal = this.#nextCall();
    setTimeout(() => signal.aborted || this.check(), TYPING_MILLIS);
  }
}

if (globalThis.customElements && !customElements.get("sudoku-board")) customElements.define("sudoku-board", SudokuBoard);
