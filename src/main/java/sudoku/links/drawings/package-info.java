/**
 * What a setter drew, whatever the format.
 *
 * <p>Start at {@link sudoku.links.drawings.Shape}. A reader puts shapes on a {@link
 * sudoku.links.drawings.Canvas}, which keeps them within the limits and gives a {@link
 * sudoku.links.drawings.Picture}. Of {@code links}, it uses only {@code data}.
 */
package sudoku.links.drawings;
