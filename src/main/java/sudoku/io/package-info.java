/**
 * Reads grids from text. Like {@code sudoku.core}, this package is public API, and needs nothing but
 * {@code java.base}. Start at {@link sudoku.io.SudokuText}.
 */
package sudoku.io;
