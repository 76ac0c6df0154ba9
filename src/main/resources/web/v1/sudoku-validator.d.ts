// The types of Sudoku Validator. Generated from src/browser/module.

/**
 * Keeps a display true to a grid that changes. Call the function that it returns after every edit. `show` is called
 * at once with neither member, and then with the verdict or the problem, unless another edit has come first.
 * A call with no request only withdraws the last verdict. */
export function liveCheck(
  show: (state: { verdict?: Verdict; problem?: Problem }) => void,
  options?: Omit<Options, "signal">,
): (request?: ValidateRequest | Grid) => void;
declare const SudokuBoard_base: new () => BoardElement;
/** A playable board: `<sudoku-board>`. */
export class SudokuBoard extends SudokuBoard_base {
  static observedAttributes: string[];
  connectedCallback(): void;
  disconnectedCallback(): void;
  attributeChangedCallback(name: string, before: string | null, after: string | null): void;

  set puzzle(puzzle: Grid | null | undefined);
  /** A grid in any spelling, or a setter's link. */
  get puzzle(): Grid | undefined;

  set rules(rules: Rules | string | null | undefined);

  get rules(): Rules | undefined;

  set symbols(symbols: Labels | null | undefined);

  get symbols(): Labels | undefined;

  set saveAs(name: string | null | undefined);
  /** Keeps this board's save apart from other saves of its puzzle. */
  get saveAs(): string | undefined;

  set grid(rows: Value[][] | null | undefined);
  /**
   * Rows of the numbers 1..N, with 0 for an empty cell. Setting it leaves the givens alone, and null starts over once it has been played. */
  get grid(): number[][];

  set state(state: GameState | null | undefined);
  /** The whole game. Setting it can be undone, and null does nothing. */
  get state(): GameState;

  set annotations(annotations: Annotation[] | null | undefined);
  /** They stay through edits and checks, until you set others. */
  get annotations(): Annotation[];

  set texts(texts: TextChanges | null | undefined);
  /** Setting some replaces those alone, and null brings back the defaults. */
  get texts(): Texts;
  /** Whether the board says "Solved". It then has the attribute `solved` too. */
  get solved(): boolean;
  /** What `check()` would send now. */
  get request(): ValidateRequest;
  /**
   * Asks for a verdict and shows it. Resolves to nothing if that fails or the grid has moved on. */
  check(): Promise<Verdict | undefined>;
  /** Clears the digits and pencil marks, as the Restart button does. The player can undo it. */
  restart(): void;
  /**
   * Marks and announces an answer that you fetched yourself, or clears the last one. */
  show(answer: Verdict | Analysis | undefined): void;
  #private;
}
/** A refusal, or a service that cannot be reached. */
export class SudokuError extends Error {
  constructor(problem: Problem);
  problem: Problem;
}
/**
 * Is this grid a correct solution, and if not, why not? */
export const validate: (request: ValidateRequest | Grid, options?: Options) => Promise<Verdict>;
/**
 * Does this puzzle have exactly one solution? */
export const analyze: (request: AnalyzeRequest | Grid, options?: Options) => Promise<Analysis>;
/**
 * How are this puzzle and its rules understood? */
export const read: (request: ReadRequest | Grid, options?: Options) => Promise<Reading>;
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
  box?: {
    rows: number;
    cols: number;
  };
  regions?: Labels[];
  diagonals?: boolean | "falling" | "rising";
  extraRegions?: C[][];
  cages?: {
    sum?: number;
    cells: C[];
  }[];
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
  settlingGivens?: (Cell & {
    digit: number;
  })[];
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
  standsFor?: {
    rule: string;
    index: number;
  }[];
} & (
  | {
      shape: "line";
      points: Point[];
      color: string;
      width: number;
    }
  | {
      shape: "text";
      at: Point;
      text: string;
      color: string;
      outline: string;
      size: number;
      angle: number;
    }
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
  | {
      shape: "cage";
      cells: Cell[];
      color: string;
      text: string;
      textColor: string;
    }
  | {
      shape: "area";
      cells: Cell[];
      colors: string[];
      inset: number;
    }
  | {
      shape: "rule";
      color: string;
    }
);
export interface Reading {
  puzzle: number[][];
  rules: CanonicalRules;
  grid?: number[][];
  about?: {
    title?: string;
    author?: string;
    ruleset?: string;
  };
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
  restart: string;
  select: string;
  candidates: string;
  help: string;
  /** The help, with a line for each key: "Enter: Check". */
  shortcuts: string;
  timer: string;
  restarted: string;
  chooseCell: string;
  loading: string;
  pending: string;
  unsaved: string;
  checking: string;
  slow: string;
  solved: string;
  /** A valid grid is not the setter's solution. */
  differs: string;
  /** A valid grid may yet break a rule that is only written or drawn. */
  unchecked: string;
  /** The same for an unfinished grid. */
  partlyChecked: string;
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
  usedUp: string;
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
  drawingsOmitted: (count: number) => string;
  unknownRule: (type: string) => string;
}
/** Some of the board's words. A string may stand for a function, with {0} for its first argument, {1} for the next. */
export type TextChanges = {
  [Name in keyof Texts]?: Texts[Name] | string;
};
/** One move of a game's history: some cells, each with the digit and the notes that it goes back to. */
export type Step = [cell: number, digit: number, notes: number[]][];
/** A whole game as JSON. Its lists have an item for each cell, in reading order. */
export interface GameState {
  version: 1;
  /** With the givens, and 0 for an empty cell. */
  digits: number[];
  /** The pencil marks. */
  notes: number[][];
  undo?: Step[];
  redo?: Step[];
  /** The digits that the site last set as `grid`. */
  start?: number[];
  /** Whether the board has checked these digits and called them solved. A board that is given a state checks again. */
  solved?: boolean;
  /** Whether Notes is on. */
  takesNotes?: boolean;
  /** The milliseconds that the `timer` has counted. */
  elapsed?: number;
  /** The time of the last move, as `Date.now()` gives it, or 0. Of two states of a puzzle, the newer has the greater. */
  updatedAt?: number;
  /** Names the puzzle, however it is spelt. It is missing until the puzzle has been read. */
  puzzle?: string;
  /** Names the puzzle as the site wrote it. A board ignores a state if neither name is its own. */
  spelling?: string;
}
/** Something that a site points out in a cell. */
export interface Annotation extends Cell {
  /** Green with a dashed outline, amber with a dotted one, or red with a solid one. */
  tone: "good" | "doubt" | "bad";
  /** What it means, for a screen reader and as a tooltip. */
  label: string;
  /** A character or two for the cell's corner. */
  text?: string;
}
export interface SudokuBoardEventMap extends Omit<HTMLElementEventMap, "change"> {
  change: CustomEvent<number[][]>;
  statechange: CustomEvent<GameState>;
  verdict: CustomEvent<Verdict>;
  solved: CustomEvent<Verdict>;
  /** A full grid keeps the rules that were checked, but may break one that is only written or drawn. */
  unconfirmed: CustomEvent<Verdict>;
  /** Storage is full or blocked, so a reload would lose this state. */
  unsaved: CustomEvent<GameState>;
  problem: CustomEvent<Problem>;
}
/** The board's properties that are on or off. Each reflects an attribute: that of `noMistakes` is `no-mistakes`. */
export interface Switches {
  /** Keeps the game in the player's browser. */
  save: boolean;
  /** Shows the grid with no keypad, and takes no moves. */
  readonly: boolean;
  /** The game is on its way from the site. Until this is off, the board takes no moves and fires no `statechange`. */
  pending: boolean;
  /** Shows the time that the game has taken, and keeps it in `state`. */
  timer: boolean;
  /** Marks what breaks a rule after each move. */
  live: boolean;
  /** Check marks only the digits that break a rule. */
  noMistakes: boolean;
  /** Nothing is highlighted but the selection. */
  noHighlights: boolean;
  /** Entering a digit clears no pencil marks in other cells. */
  noClearing: boolean;
  /** There is no button that fills in all candidates. */
  noCandidates: boolean;
}
/** An element with the board's switches and events. */
export interface BoardElement extends HTMLElement, Switches {
  addEventListener<K extends keyof SudokuBoardEventMap>(
    type: K,
    listener: (this: this, event: SudokuBoardEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<K extends keyof SudokuBoardEventMap>(
    type: K,
    listener: (this: this, event: SudokuBoardEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<HTMLElement["removeEventListener"]>): void;
}
type Settable = "puzzle" | "symbols" | "saveAs" | "grid" | "state" | "annotations" | keyof Switches;
type OwnEvent = Exclude<keyof SudokuBoardEventMap, keyof HTMLElementEventMap> | "change";
/** What JSX may give a board. React 19 sets its properties, and listens to `solved` for `onsolved`. */
export type SudokuBoardProps = {
  [Name in Settable]?: SudokuBoard[Name] | null;
} & {
  [Type in OwnEvent as `on${Type}`]?: (event: SudokuBoardEventMap[Type]) => unknown;
} & {
  rules?: SudokuBoard["rules"] | string | null;
  texts?: TextChanges | null;
  endpoint?: string;
};
declare global {
  interface HTMLElementTagNameMap {
    "sudoku-board": SudokuBoard;
  }
}

export {};

// @ts-ignore A project need not have React's types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore A project need not have React's types.
      "sudoku-board": DetailedHTMLProps<HTMLAttributes<SudokuBoard>, SudokuBoard> & SudokuBoardProps;
    }
  }
}
