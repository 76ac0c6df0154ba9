/** The types of the browser module, /v1/sudoku-validator.js. */

// ---- Requests ----

/** Counted from 0. */
export interface Cell {
  row: number;
  col: number;
}

/** A cell as an object, or as "r1c2", which counts from 1. */
export type CellName = Cell | string;

export type Value = number | string | null;

/** A grid in any spelling that the API reads. A puzzle may also be an f-puzzles or SudokuPad link. */
export type Grid = string | Value[] | Value[][];

/** One label for each character or item. */
export type Labels = string | (string | number)[];

export type ClueType =
  | "thermometer" | "slowThermometer" | "arrow" | "whisper" | "renban" | "palindrome" | "between" | "regionSum"
  | "entropic" | "difference" | "ratio" | "xv" | "greater" | "littleKiller" | "sandwich" | "xSum" | "quadruple"
  | "clone" | "odd" | "even" | "oneOf" | "minimum" | "maximum";

export interface Clue<C = CellName> {
  type: ClueType;
  cells: C[];
  value?: number;
  digits?: number[];
  bulb?: number;
}

/** The rules that are switched on with `true`. */
export type Flag = "disjointGroups" | "antiKnight" | "antiKing" | "nonConsecutive" | "nonDouble" | "nonXV";

export interface Rules<C = CellName> extends Partial<Record<Flag, boolean>> {
  size?: number;
  box?: { rows: number; cols: number };
  regions?: Labels[];
  diagonals?: boolean | "falling" | "rising";
  extraRegions?: C[][];
  cages?: { sum?: number; cells: C[] }[];
  clues?: Clue<C>[];
}

export interface ReadRequest {
  puzzle: Grid;
  rules?: Rules;
  symbols?: Labels;
}

export interface AnalyzeRequest extends ReadRequest {
  includeSolution?: boolean;
  /** An answer key to hold against the puzzle. */
  solution?: Grid;
}

export interface ValidateRequest extends Partial<ReadRequest> {
  grid: Grid;
  findMistakes?: boolean;
  includeGrid?: boolean;
}

// ---- Answers ----

export interface Violation {
  rule: string;
  cells: Cell[];
  message: string;
  index?: number;
  digit?: number;
  symbol?: string;
  value?: number;
  expected?: number;
  actual?: number;
}

export interface Warning {
  code: string;
  message: string;
}

export interface Verdict {
  valid: boolean;
  status: "solved" | "incomplete" | "broken";
  emptyCells: number;
  checked: string[];
  violations: Violation[];
  outlook?: "solvable" | "unsolvable" | "unknown";
  mistakes?: Cell[];
  mistakesComplete?: boolean;
  grid?: number[][];
  warnings?: Warning[];
}

export interface Analysis {
  solutions: "none" | "unique" | "multiple" | "unknown";
  givens: number;
  violations: Violation[];
  ambiguousCells?: Cell[];
  solution?: number[][];
  solutionValid?: boolean;
  warnings?: Warning[];
}

/** Rules in the one spelling in which the API answers. */
export interface CanonicalRules extends Rules<Cell> {
  size: number;
  regions?: number[][];
}

export interface Reading {
  puzzle: number[][];
  rules: CanonicalRules;
  grid?: number[][];
  about?: { title?: string; author?: string; ruleset?: string };
  warnings?: Warning[];
}

export interface Problem {
  title: string;
  status: number;
  code: string;
  detail: string;
  pointer?: string;
  row?: number;
  col?: number;
  line?: number;
  column?: number;
}

// ---- The client ----

export interface Options {
  /** The deployment's URL. By default, where the module came from. */
  endpoint?: string;
  /** Cancels the call. */
  signal?: AbortSignal;
  /** Milliseconds for each attempt; 12,000 by default. */
  timeout?: number;
  /** Attempts after the first; 3 by default. */
  retries?: number;
}

/** A refusal, or a service that cannot be reached. */
export class SudokuError extends Error {
  constructor(problem: Problem);
  problem: Problem;
}

/** Is this grid a correct solution, and if not, why not? */
export function validate(request: ValidateRequest | Grid, options?: Options): Promise<Verdict>;

/** Does this puzzle have exactly one solution? */
export function analyze(request: AnalyzeRequest | Grid, options?: Options): Promise<Analysis>;

/** How are this puzzle and its rules understood? */
export function read(request: ReadRequest | Grid, options?: Options): Promise<Reading>;

/**
 * Keeps a display true to a grid that changes. Call the function that it returns after every edit. `show` is called
 * at once with neither member, and then with the verdict or the problem, unless another edit has come first.
 * A call with no request only withdraws the last verdict.
 */
export function liveCheck(
  show: (state: { verdict?: Verdict; problem?: Problem }) => void,
  options?: Omit<Options, "signal">,
): (request?: ValidateRequest | Grid) => void;

// ---- The board ----

/** What the board explains in a sentence. */
export type RuleName = ClueType | Flag | "region" | "diagonal" | "extraRegion" | "cage";

/** A rule's sentence, or a function that makes it from the grid's size. An empty one is left out. */
export type Sentence = string | ((size: number) => string);

/** The board's words. Rows, columns, numbers and places count from 1. */
export interface Texts extends Record<`${RuleName}Rule`, Sentence> {
  board: string;
  check: string;
  erase: string;
  notes: string;
  undo: string;
  redo: string;
  loading: string;
  checking: string;
  slow: string;
  solved: string;
  broken: string;
  deadEnd: string;
  ambiguous: string;
  unreachable: string;
  notLoaded: string;
  empty: string;
  given: string;
  breaksRule: string;
  mistake: string;
  undecided: string;
  diagonal: string;
  cell: (row: number, col: number) => string;
  noted: (labels: string[]) => string;
  region: (number: number) => string;
  extraRegion: (number: number) => string;
  cage: (number: number, sum?: number) => string;
  /** Names a clue to a screen reader. `number` counts the clues of its type, and `place` the cells of the clue. */
  clue: (clue: Clue<Cell>, number: number, place: number) => string;
  onTrack: (left: number) => string;
  incomplete: (left: number) => string;
  mistakes: (count: number) => string;
  violation: (violation: Violation) => string;
  more: (count: number) => string;
  refused: (problem: Problem) => string;
  author: (name: string) => string;
  warning: (warning: Warning) => string;
  unknownRule: (type: string) => string;
}

export interface SudokuBoardEventMap extends Omit<HTMLElementEventMap, "change"> {
  change: CustomEvent<number[][]>;
  verdict: CustomEvent<Verdict>;
  problem: CustomEvent<Problem>;
}

/** A playable board: `<sudoku-board>`. */
export class SudokuBoard extends HTMLElement {
  get puzzle(): Grid | undefined;
  set puzzle(puzzle: Grid | null | undefined);
  get rules(): Rules | undefined;
  set rules(rules: Rules | string | null | undefined);
  get symbols(): Labels | undefined;
  set symbols(symbols: Labels | null | undefined);
  /** Rows of the numbers 1..N, with 0 for an empty cell. Setting it leaves the givens alone, and null starts over. */
  get grid(): number[][];
  set grid(rows: Value[][] | null | undefined);
  /** Setting some replaces those alone, and null brings back the defaults. */
  get texts(): Texts;
  set texts(texts: Partial<Texts> | null | undefined);
  /** What `check()` would send now. */
  get request(): ValidateRequest;
  /** Asks for a verdict and shows it. Resolves to nothing if that fails or the grid has moved on. */
  check(): Promise<Verdict | undefined>;
  /** Marks and announces an answer that you fetched yourself, or clears the last one. */
  show(answer: Verdict | Analysis | undefined): void;

  addEventListener<K extends keyof SudokuBoardEventMap>(
    type: K,
    listener: (this: SudokuBoard, event: SudokuBoardEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<K extends keyof SudokuBoardEventMap>(
    type: K,
    listener: (this: SudokuBoard, event: SudokuBoardEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-board": SudokuBoard;
  }
}
