/**
 * Internal. Reads grids as people type and save them, with nothing but {@code java.base}. Start at
 * {@link sudoku.text.GridText}. This package only assembles the stages. What they share is below
 * them, in {@code common} and {@code entry}.
 *
 * <p>A text goes through five stages. Each reads what the one before it made, and imports no later one.
 *
 * <ol>
 *   <li>{@code unwrap} decides <b>what the lines are</b>. It takes off XML, code tags and the
 *       brackets of an array, and marks comments and .sdk sections.
 *   <li>{@code lines} decides <b>what each line could be</b>: one with a whole grid, a row, a title,
 *       a frame, or the wreck of a row or a grid.
 *   <li>{@code pictures} decides <b>which rows make a grid</b>, and which rows and columns are
 *       labels or spacing.
 *   <li>{@code records} decides <b>which field of a line is the puzzle</b> and which the answer or the key, and
 *       whether a line with no grid is an error or is passed over.
 *   <li>{@code Entries} decides <b>which grids belong together</b>: a saved game and its state, or
 *       a puzzle and the key after it.
 * </ol>
 *
 * <p>Between the first two stands the {@code guard}. It refuses each line that gives part of a
 * request, such as {@code diagonals: true}, which the later stages would pass over.
 *
 * <p>Take {@code p2,} below {@code p1,5300…}. Stage 1 leaves it alone, and stage 2 calls it a title.
 * Stage 3 passes it on, since it is no row. Stage 4 sees that p2 continues the ids of a bank, and
 * makes it an error.
 *
 * <p>Three rules hold throughout.
 *
 * <ul>
 *   <li>No line chooses its own shape. A block or a bank decides for all its lines.
 *   <li>Counting comes before content. Where two readings remain, the result is an error.
 *   <li>Every line is part of an entry, a gap, a comment or a frame, or it is reported.
 * </ul>
 *
 * <p>docs/text.md and src/test/resources/texts have examples, which the tests run.
 */
package sudoku.text;
