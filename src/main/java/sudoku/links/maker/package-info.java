/**
 * Reads the JSON of Sudoku Maker.
 *
 * <p>Start at {@link sudoku.links.maker.MakerPuzzle}. {@code MakerClues} is the table of constraints, and
 * {@code MakerDrawings} reads the drawings. {@code MakerCells} follows the export settings, and
 * {@code MakerForPlayers} writes a link without its answer. Of {@code links}, it uses {@code data},
 * {@code drawings} and {@code puzzle}.
 */
package sudoku.links.maker;
