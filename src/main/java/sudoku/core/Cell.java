package sudoku.core;

/** A place in a grid, counted from 0. */
public record Cell(int row, int col) {
  /** The cell at a position in reading order. */
  static Cell at(int position, int size) {
    return new Cell(position / size, position % size);
  }

  /** The name that players use, counted from 1: {@code r1c2}. */
  @Override
  public String toString() {
    return "r" + (row + 1L) + "c" + (col + 1L);
  }
}
