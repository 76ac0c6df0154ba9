/**
 * What "sudoku-validator" means to the type checker, and the root of the served .d.ts. Functions and classes have their
 * types from their JSDoc. Only what has no code of its own is declared in this folder.
 */
import type { SudokuBoard } from "../index.js";
import type { SudokuBoardEventMap, Switches, TextChanges } from "./board.js";

export * from "../index.js";
export * from "./api.js";
export * from "./board.js";

type Settable = "puzzle" | "symbols" | "saveAs" | "grid" | "state" | "annotations" | keyof Switches;
type OwnEvent = Exclude<keyof SudokuBoardEventMap, keyof HTMLElementEventMap> | "change";

/** What JSX may give a board. React 19 sets its properties, and listens to `solved` for `onsolved`. */
export type SudokuBoardProps = { [Name in Settable]?: SudokuBoard[Name] | null } & {
  [Type in OwnEvent as `on${Type}`]?: (event: SudokuBoardEventMap[Type]) => unknown;
} & { rules?: SudokuBoard["rules"] | string | null; texts?: TextChanges | null; endpoint?: string };

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-board": SudokuBoard;
  }
}
