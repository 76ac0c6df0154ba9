/**
 * Stage 4: reads the lines that hold a grid each. The <b>records</b> that share a delimiter are a
 * <b>bank</b>, and no record is judged without its neighbours.
 *
 * <ol>
 *   <li>{@code Banks} reads ahead, so that each bank's {@code Heading} and {@code Columns} are
 *       decided once.
 *   <li>{@code RecordReader} reads a record by those columns: it finds the puzzle, and lists the {@code GridFields} to pair with it.
 *   <li>{@code LooseLines} decides on each line with no grid. One that looks like the {@code
 *       RecordSamples} is a record that has lost its grid. What is passed over is reported.
 * </ol>
 */
package sudoku.text.records;
