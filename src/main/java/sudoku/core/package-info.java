/**
 * Judges Sudoku grids and puzzles. This package is public, and it needs nothing
 * but {@code java.base}. Its values are immutable and its methods are safe to call from any thread.
 *
 * <p>Start at {@link sudoku.core.SudokuValidator} to judge a grid, at {@link
 * sudoku.core.PuzzleAnalyzer} for questions that need a search, and at {@link sudoku.core.Rules}
 * and {@link sudoku.core.Clue} for other sizes and variants.
 *
 * <p>A <b>grid</b> is N×N <b>cells</b>. A <b>puzzle</b> is the grid that a player starts from, and
 * its filled cells are <b>givens</b>. A <b>unit</b> is a set of cells that must hold different
 * digits. A <b>violation</b> is one broken rule, and a <b>verdict</b> is the answer. Rows, columns
 * and indexes count from 0; messages count from 1, as players do.
 *
 * <p>The public types are the door. The others have four jobs: {@code Layout} and each {@code
 * Constraint} put a rule on a grid; {@code ClueTypes} and {@code Placement} read a clue; {@code
 * Solvers}, {@code MistakeFinder} and {@code Adviser} ask the search; and {@code CanonicalClues}
 * compares clues. What each kind of clue means is in {@code sudoku.core.clues}, which is internal.
 */
package sudoku.core;
