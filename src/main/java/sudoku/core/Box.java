package sudoku.core;

/**
 * The shape of a grid's boxes, as {@link Rules#box} gives it.
 *
 * @param rows a box's height
 * @param cols a box's width
 */
public record Box(int rows, int cols) {}
