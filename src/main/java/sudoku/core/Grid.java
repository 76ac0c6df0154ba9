package sudoku.core;

import java.util.Arrays;
import java.util.Objects;
import sudoku.core.clues.CellValues;

/**
 * A square of values. 0 is an empty cell. Any other value is allowed: one outside 1..N is for the
 * validator to report.
 */
public final class Grid {
  /** The value of an empty cell. */
  public static final int EMPTY = 0;

  private final int size;

  /** In reading order, and never changed. */
  final int[] values;

  /** Takes over {@code values}, which are in reading order. */
  Grid(int size, int[] values) {
    this.size = size;
    this.values = values;
  }

  /**
   * {@return a grid with a copy of these values}
   *
   * @param rows N rows of N values
   * @throws IllegalArgumentException if the rows do not make a square
   */
  public static Grid of(int[][] rows) {
    int size = rows.length;
    int[] values = new int[size * size];
    for (int row = 0; row < size; row++) {
      if (rows[row].length != size) {
        throw new IllegalArgumentException(
            "Row " + (row + 1) + " has " + rows[row].length + " cells; it needs " + size + ".");
      }
      System.arraycopy(rows[row], 0, values, row * size, size);
    }
    return new Grid(size, values);
  }

  /** {@return the length of a side} */
  public int size() {
    return size;
  }

  /**
   * {@return the value in a cell}
   *
   * @param row from 0 at the top
   * @param col from 0 at the left
   */
  public int get(int row, int col) {
    return values[position(row, col)];
  }

  /**
   * {@return a copy of this grid with another value in one cell}
   *
   * @param row from 0 at the top
   * @param col from 0 at the left
   * @param value a digit, or {@link #EMPTY} to erase the cell
   */
  public Grid with(int row, int col, int value) {
    return withAt(position(row, col), value);
  }

  /** {@return how many cells are empty} */
  public int emptyCells() {
    int count = 0;
    // The sign bit of this is set only for 0. A branch here would be mispredicted on every puzzle.
    for (int value : values) count += ((value - 1) & ~value) >>> 31;
    return count;
  }

  /** {@return a copy of the values, row by row} */
  public int[][] toRows() {
    int[][] rows = new int[size][];
    for (int row = 0; row < size; row++) {
      rows[row] = Arrays.copyOfRange(values, row * size, (row + 1) * size);
    }
    return rows;
  }

  /**
   * {@return the cells in reading order, with a dot for each empty one, such as {@code 53..7…}} If any
   * could take more than one character, as on a grid larger than 9×9, spaces stand between them.
   */
  public String toLine() {
    boolean needsSpaces = size > 9;
    for (int value : values) needsSpaces |= value < 0 || value > 9;
    StringBuilder line = new StringBuilder();
    for (int value : values) {
      if (needsSpaces && line.length() > 0) line.append(' ');
      line.append(value == EMPTY ? "." : Integer.toString(value));
    }
    return line.toString();
  }

  private int position(int row, int col) {
    return Objects.checkIndex(row, size) * size + Objects.checkIndex(col, size);
  }

  /** The value at a position in reading order. */
  int at(int position) {
    return values[position];
  }

  /** The value at a position as a set of digits; the empty set unless it is in 1..N. */
  int digitAt(int position) {
    int value = values[position];
    return value >= 1 && value <= size ? 1 << (value - 1) : 0;
  }

  /** Whether the value at a position is a digit, and so neither empty nor out of range. */
  boolean isFilled(int position) {
    return digitAt(position) != 0;
  }

  /** The same values, for the package that lies below this one. */
  CellValues forClues() {
    return new CellValues(size, values);
  }

  /** A copy with another value at one position. */
  Grid withAt(int position, int value) {
    int[] changed = values.clone();
    changed[position] = value;
    return new Grid(size, changed);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Grid grid && Arrays.equals(values, grid.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.deepToString(toRows());
  }
}
