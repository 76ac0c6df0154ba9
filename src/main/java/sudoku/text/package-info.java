/**
 * Internal. Reads grids as people type and save them, with nothing but {@code java.base}.
 *
 * <p>Start at {@link sudoku.text.GridText}. {@code Source} unwraps a text into lines, and {@code
 * Entries} sorts them by {@code Kind} and cuts them into blocks. A line that holds a whole grid is
 * read by {@code OneLine}. Rows are read together by {@code Block}, as a picture or a {@code
 * Table}. Wherever two readings are plausible the result is an error, never a pick.
 */
package sudoku.text;
