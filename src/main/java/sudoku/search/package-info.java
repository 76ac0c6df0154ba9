/**
 * Internal. Finds solutions. It knows cells and their sets of {@link sudoku.search.Digits}, and
 * nothing of rules or JSON. A cell is its position in reading order.
 *
 * <p>Rules describe themselves to a {@link sudoku.search.ModelBuilder} in a few building blocks. It
 * makes a {@link sudoku.search.Model}: each cell's <b>peers</b>, which must differ from it, and the
 * <b>propagators</b>, each of which removes digits that cannot stand. A <b>house</b> is a unit of N
 * cells, which therefore holds every digit. {@link sudoku.search.Search} explores any model, and
 * {@link sudoku.search.ClassicSolver} is a much faster way for the plain 9×9.
 */
package sudoku.search;
