/**
 * What a caller of the text reader sees: the {@link sudoku.text.entry.Options} that go in, and each
 * {@link sudoku.text.entry.Entry} that comes out. {@link sudoku.text.entry.Pairing} is here because the
 * caller needs it too: the grids beside a link can be paired only once the link is open.
 */
package sudoku.text.entry;
