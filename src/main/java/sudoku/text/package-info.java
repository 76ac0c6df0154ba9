/**
 * Internal. Reads grids as people type and save them, with nothing but {@code java.base}.
 *
 * <p>One grammar covers every format, from the bottom up: {@link sudoku.text.Notation} reads a
 * cell, {@code Splitter} cuts a line into cells, {@code LineReader} says what a line
 * is, {@code RowBlock} cuts rows into grids, and {@link sudoku.text.GridText} reads a whole text.
 * Wherever two readings are plausible the result is an error, never a pick.
 */
package sudoku.text;
