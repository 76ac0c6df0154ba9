/**
 * What a caller of the text reader sees: the {@link sudoku.text.entry.Options} that go in, and each
 * {@link sudoku.text.entry.Entry} that comes out.
 */
package sudoku.text.entry;
