/**
 * Internal. Finds solutions. It knows cells and their sets of {@link sudoku.search.Digits}, and has
 * deductions that suit some variants, such as killers and jigsaws. It uses no other package. A cell is
 * its position in reading order.
 *
 * <p>Rules describe themselves to a {@link sudoku.search.ModelBuilder}, which makes a {@link
 * sudoku.search.Model}. {@link sudoku.search.Search} explores any model, and {@link
 * sudoku.search.ClassicSolver} is a much faster way for the classic 9×9. docs/search.md has the
 * glossary and the algorithms.
 */
package sudoku.search;
