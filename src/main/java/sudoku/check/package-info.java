/**
 * Internal. From a request to a result, with no HTTP. The API, the public door and the command line
 * all use it. Start at {@link sudoku.check.Answers}, which takes one request through these steps:
 *
 * <ol>
 *   <li>{@link sudoku.check.Input} decides whether a body is JSON or text.
 *   <li>{@code PuzzleReader} makes a {@link sudoku.check.Puzzle} of it, whatever its source.
 *   <li>{@link sudoku.check.QuestionReader} adds what is asked, which gives a {@link
 *       sudoku.check.Question}. The caller lets that search for as long as it likes.
 *   <li>{@link sudoku.check.ResultWriter} writes its {@link sudoku.check.Result} as JSON.
 * </ol>
 *
 * <p>{@link sudoku.check.Batch} reads many, each as an {@link sudoku.check.Item} that keeps its
 * problem to itself.
 */
package sudoku.check;
