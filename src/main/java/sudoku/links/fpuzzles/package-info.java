/**
 * Reads the JSON of f-puzzles, which SudokuPad also takes.
 *
 * <p>Start at {@link sudoku.links.fpuzzles.FPuzzle}. {@code FPuzzleClues} is the table of clues, and
 * {@code FPuzzleDrawings} reads the drawings. Of {@code links}, it uses {@code data}, {@code drawings}
 * and {@code puzzle}.
 */
package sudoku.links.fpuzzles;
