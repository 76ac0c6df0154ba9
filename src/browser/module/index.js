/**
 * The browser module, which is bundled to /v1/sudoku-validator.js. It draws grids, but never judges them.
 *
 * `client.js` calls the API. `play/` holds a game, and `draw/` pictures its rules. `ui/` joins them in <sudoku-board>.
 * Inside, a cell is its position in reading order, and a pencil mark is a note.
 */
import { SudokuBoard } from "./ui/board.js";

export { analyze, read, SudokuError, validate } from "./client.js";
export { liveCheck } from "./live-check.js";
export { SudokuBoard };

if (globalThis.customElements && !customElements.get("sudoku-board"))
  customElements.define("sudoku-board", SudokuBoard);
