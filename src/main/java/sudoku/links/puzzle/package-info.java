/**
 * What the readers of both formats share.
 *
 * <p>Start at {@link sudoku.links.puzzle.Document}, which is what a reader must supply. It collects the
 * rules in a {@link sudoku.links.puzzle.RulesBuilder}, and the texts in {@link
 * sudoku.links.puzzle.Metadata}. Of {@code links}, it uses {@code data} and {@code drawings}.
 */
package sudoku.links.puzzle;
