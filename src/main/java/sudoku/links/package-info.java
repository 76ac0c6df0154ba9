/**
 * Internal. Turns a link from f-puzzles or Sudoku Maker into an ordinary puzzle, its rules and its
 * setter's drawings. Nothing is ever fetched or run, and a rule that we do not know is refused.
 *
 * <p>Start at {@link sudoku.links.Links}, which gives a {@link sudoku.links.Link}. {@code Address}
 * finds the data in a link, and {@code Formats} hands its JSON to a reader. The parts are in these
 * subpackages, each of which may use only those listed before it:
 *
 * <ol>
 *   <li>{@code data}: a link's packed JSON, and the ways to refuse it.
 *   <li>{@code drawings}: the shapes that a setter can draw.
 *   <li>{@code puzzle}: what the readers of both formats share.
 *   <li>{@code fpuzzles} and {@code maker}: one reader for each format. Neither uses the other.
 * </ol>
 *
 * <p>Beyond those, they all may use {@code core}, {@code notation}, {@code problem} and {@code json}.
 * Other packages use only this one, and the shapes in {@code drawings}.
 */
package sudoku.links;
