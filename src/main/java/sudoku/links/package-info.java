/**
 * Internal. Turns an f-puzzles link, or SudokuPad's long form of one, into an ordinary puzzle and
 * rules. Start at {@link sudoku.links.Links}. Nothing is ever fetched, and a rule that we do not
 * know is refused rather than dropped.
 */
package sudoku.links;
