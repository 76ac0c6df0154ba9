/**
 * A link's data: JSON, packed with lz-string. This package knows no format's members.
 *
 * <p>Start at {@link sudoku.links.data.Node}, a value that refuses its link in a setter's words when it
 * is not what a reader expects. It uses no other part of {@code links}.
 */
package sudoku.links.data;
