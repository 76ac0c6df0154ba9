package sudoku.core;

import java.util.ArrayList;
import java.util.List;

/**
 * A place in a grid.
 *
 * @param row from 0 at the top
 * @param col from 0 at the left
 */
public record Cell(int row, int col) {
  /** The cell at a position in reading order. */
  static Cell at(int position, int size) {
    return new Cell(position / size, position % size);
  }

  static List<Cell> at(int[] positions, int size) {
    List<Cell> cells = new ArrayList<>(positions.length);
    for (int position : positions) cells.add(at(position, size));
    return cells;
  }

  /** The positions of cells that a caller gave for the thing with this name. */
  static int[] positions(List<Cell> cells, int size, String name) {
    int[] positions = new int[cells.size()];
    for (int i = 0; i < positions.length; i++) {
      Cell cell = cells.get(i);
      if (!cell.isOn(size)) {
        throw new InvalidRulesException(
            name + " has " + cell + ", which is off the " + size + "×" + size + " grid.", i);
      }
      positions[i] = cell.row * size + cell.col;
    }
    return positions;
  }

  boolean isOn(int size) {
    return row >= 0 && row < size && col >= 0 && col < size;
  }

  /** The name that players use, counted from 1: {@code r1c2}. */
  @Override
  public String toString() {
    return "r" + (row + 1L) + "c" + (col + 1L);
  }
}
