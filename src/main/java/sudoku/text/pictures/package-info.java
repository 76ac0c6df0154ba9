/**
 * Stage 3: reads the grids that have N lines. No row is judged alone.
 *
 * <ol>
 *   <li>{@code Paragraphs} gathers neighbouring rows into a block.
 *   <li>{@code DashedLines} drops the dashed lines that are frames and not empty rows.
 *   <li>{@code Block} takes off the labels above and to the left. Labels exist only where there is
 *       a row or a column too many. Where a blank one may be spare, {@code LabelsOrCells} decides.
 *   <li>{@code BlankRows} drops the blank rows that are spacing.
 *   <li>{@code RowCutter} cuts the rest into grids, and {@code Table} finds each row's cells. Nothing is
 *       ever padded.
 * </ol>
 */
package sudoku.text.pictures;
