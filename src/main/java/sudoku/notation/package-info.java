/**
 * Internal. What every reader of a grid shares, whether it reads text, JSON or a link. {@link
 * sudoku.notation.Notation} says what a cell may look like, {@link sudoku.notation.ReadException}
 * and {@link sudoku.notation.GridFaults} say why something is no grid, and {@link
 * sudoku.notation.Excerpt} quotes a caller's text safely.
 */
package sudoku.notation;
