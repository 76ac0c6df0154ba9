/**
 * Stage 2: says what each line is, as far as it shows by itself. {@link sudoku.text.lines.LineSorter}
 * makes a {@link sudoku.text.lines.Piece} of each. It reads a grid only where the line leaves no
 * doubt, and leaves rows and records to the stages that see their neighbours.
 */
package sudoku.text.lines;
