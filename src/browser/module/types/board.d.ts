/** The values that a site gives to a board, and gets from it. */
import type { Cell, Clue, ClueType, Flag, Problem, Verdict, Violation, Warning } from "./api.js";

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
export type TextChanges = { [Name in keyof Texts]?: Texts[Name] | string };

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
