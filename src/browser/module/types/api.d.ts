/** The API's requests and answers, as openapi.yaml describes them. */

// ---- Requests ----

/** Counted from 0. */
export interface Cell {
  row: number;
  col: number;
}

/** A cell as an object, or as "r1c2", which counts from 1. */
export type CellName = Cell | string;

export type Value = number | string | null;

/** A grid in any spelling that the API reads. A puzzle may also be an f-puzzles, SudokuPad or Sudoku Maker link. */
export type Grid = string | Value[] | Value[][];

/** One label for each character or item. */
export type Labels = string | (string | number)[];

export type ClueType =
  | "thermometer"
  | "slowThermometer"
  | "arrow"
  | "whisper"
  | "renban"
  | "palindrome"
  | "between"
  | "regionSum"
  | "entropic"
  | "difference"
  | "ratio"
  | "xv"
  | "greater"
  | "littleKiller"
  | "sandwich"
  | "xSum"
  | "quadruple"
  | "clone"
  | "odd"
  | "even"
  | "oneOf"
  | "minimum"
  | "maximum"
  | "modular"
  | "nabner"
  | "zipper"
  | "doubleArrow"
  | "lockout"
  | "skyscraper"
  | "numberedRoom"
  | "rowIndexer"
  | "columnIndexer";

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

/** A puzzle as a caller writes it. */
export interface PuzzleRequest {
  puzzle: Grid;
  rules?: Rules;
  symbols?: Labels;
}

export interface ReadRequest extends PuzzleRequest {
  /** Asks for `link`. */
  forPlayers?: boolean;
}

export interface AnalyzeRequest extends PuzzleRequest {
  /** Asks for `difficulty`. */
  grade?: boolean;
  includeSolution?: boolean;
  /** An answer key to hold against the puzzle. */
  solution?: Grid;
  /** Asks which givens to look at: `suspectGivens`, `settlingGivens` or `spareGivens`. */
  advise?: boolean;
}

export interface ValidateRequest extends Partial<PuzzleRequest> {
  grid: Grid;
  findMistakes?: boolean;
  includeGrid?: boolean;
  /** The setter's solution, to hold a solved grid against. A link brings its own. */
  solution?: Grid;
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
  /** A full grid is `unconfirmed` if it keeps the rules that were checked, and may yet break a written or drawn one. */
  status: "solved" | "incomplete" | "broken" | "unconfirmed";
  emptyCells: number;
  checked: string[];
  violations: Violation[];
  outlook?: "solvable" | "unsolvable" | "unknown";
  mistakes?: Cell[];
  mistakesComplete?: boolean;
  /** For a solved grid, if the setter's solution is known and keeps the rules. */
  matchesSolution?: boolean;
  grid?: number[][];
  warnings?: Warning[];
}

export interface Difficulty {
  level: "easy" | "medium" | "hard" | "diabolical";
  /** On the scale of Sudoku Explainer. A diabolical puzzle has none. */
  rating?: number;
  /** The hardest technique that was needed, such as "xyWing". */
  technique?: string;
}

export interface Analysis {
  solutions: "none" | "unique" | "multiple" | "unknown";
  givens: number;
  violations: Violation[];
  ambiguousCells?: Cell[];
  solution?: number[][];
  solutionValid?: boolean;
  /** What is wrong with the answer key. */
  solutionViolations?: Violation[];
  /** With no solution: each given whose removal alone leaves one. */
  suspectGivens?: Cell[];
  /** With several solutions: each digit that, given alone, leaves one. */
  settlingGivens?: (Cell & { digit: number })[];
  /** With one solution: each given whose removal alone leaves it the only one. */
  spareGivens?: Cell[];
  /** False if time ran out. What is listed is still proven. */
  adviceComplete?: boolean;
  difficulty?: Difficulty;
  warnings?: Warning[];
}

/** Rules in the one spelling in which the API answers. */
export interface CanonicalRules extends Rules<Cell> {
  size: number;
  regions?: number[][];
}

/** In cells from the grid's top left corner, so the middle of r1c1 is [0.5, 0.5]. */
export type Point = [x: number, y: number];

/** Lengths are in cells, angles in degrees clockwise, and colours #rrggbb or #rrggbbaa. Later releases may add shapes. */
export type Drawing = {
  /** The rules that it shows, numbered as in a violation. They need no other picture. */
  standsFor?: { rule: string; index: number }[];
} & (
  | { shape: "line"; points: Point[]; color: string; width: number }
  | { shape: "text"; at: Point; text: string; color: string; outline: string; size: number; angle: number }
  | {
      shape: "ellipse" | "rectangle";
      at: Point;
      width: number;
      height: number;
      angle: number;
      fill: string;
      outline: string;
      outlineWidth: number;
    }
  | { shape: "cage"; cells: Cell[]; color: string; text: string; textColor: string }
  | { shape: "area"; cells: Cell[]; colors: string[]; inset: number }
  | { shape: "rule"; color: string }
);

export interface Reading {
  puzzle: number[][];
  rules: CanonicalRules;
  grid?: number[][];
  about?: { title?: string; author?: string; ruleset?: string };
  /** What a link's setter drew, bottom first. */
  drawings?: Drawing[];
  /** How many are missing from `drawings`, being damaged or past a limit. */
  drawingsOmitted?: number;
  /** The setter hides the puzzle under fog, which the board does not draw. */
  fog?: boolean;
  /** The puzzle's link with no answer key and no entered digit, if `forPlayers` asked for it. */
  link?: string;
  warnings?: Warning[];
}

export interface Problem {
  title: string;
  status: number;
  code: string;
  detail: string;
  /** For a programmer: the member or route that does what `detail` suggests. */
  hint?: string;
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
