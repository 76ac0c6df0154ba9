/**
 * The API's answers with no server: JSON or text goes in, and the API's JSON comes out. This
 * package is public API. Unlike {@code sudoku.core} and {@code sudoku.io}, it needs jackson-core.
 * Start at {@link sudoku.judge.SudokuJudge}.
 */
package sudoku.judge;
