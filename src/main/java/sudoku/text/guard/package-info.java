/**
 * The one guard over what is passed over. A title, a column or a site's own member is not read, so
 * a puzzle or a rule that stood there would be lost, and the verdict would be wrong.
 *
 * <p>The guard knows no format. It knows each {@link sudoku.text.guard.WatchedMember} of a request,
 * and the {@link sudoku.text.guard.ValueShape} of what it could hold. {@code diagonals: true} has
 * both, and is refused. {@code clues: 30} has only the name, and is a title.
 *
 * <p>{@link sudoku.text.guard.DropGuard} asks this of a text's lines. The package {@code check} asks
 * it of a query string and of a site's JSON.
 */
package sudoku.text.guard;
