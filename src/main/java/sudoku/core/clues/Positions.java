package sudoku.core.clues;

import java.util.stream.IntStream;

/** The geometry of cells that are given as positions in reading order. */
public final class Positions {
  private Positions() {}

  /** The cell some rows down and columns to the right, or -1 if that is off the grid. */
  public static int moved(int cell, int down, int right, int size) {
    int row = cell / size + down;
    int col = cell % size + right;
    return row >= 0 && row < size && col >= 0 && col < size ? row * size + col : -1;
  }

  static int[] rowOf(int cell, int size) {
    return IntStream.range(0, size).map(col -> cell / size * size + col).toArray();
  }

  static int[] columnOf(int cell, int size) {
    return IntStream.range(0, size).map(row -> row * size + cell % size).toArray();
  }

  /** The name that players use, counted from 1: r1c2. */
  static String name(int cell, int size) {
    return "r" + (cell / size + 1) + "c" + (cell % size + 1);
  }
}
