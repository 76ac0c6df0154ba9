package sudoku.core;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Cuts a grid into rows, columns, and boxes or regions. Cells are positions in reading order. */
final class Layout {
  private Layout() {}

  static void checkSize(long size) {
    if (size < Rules.MIN_SIZE || size > Rules.MAX_SIZE) {
      throw new InvalidRulesException("The size is " + size + "; it must be from " + Rules.MIN_SIZE
          + " to " + Rules.MAX_SIZE + ".");
    }
  }

  /** The rectangles of this shape that tile a grid. Rows and columns are such rectangles too. */
  static int[][] tiles(int rows, int cols) {
    int size = rows * cols;
    int[][] tiles = new int[size][size];
    for (int tile = 0; tile < size; tile++) {
      int corner = tile / rows * rows * size + tile % rows * cols;
      for (int i = 0; i < size; i++) tiles[tile][i] = corner + i / cols * size + i % cols;
    }
    return tiles;
  }

  /** The cells that share each label, in the reading order of their first cells. */
  static int[][] regions(int[][] labels) {
    int size = labels.length;
    checkSize(size);
    Map<Integer, List<Integer>> byLabel = new LinkedHashMap<>();
    for (int row = 0; row < size; row++) {
      if (labels[row].length != size) {
        throw new InvalidRulesException(
            "Row " + (row + 1) + " of the regions has " + labels[row].length + " labels; it needs "
                + size + ".",
            row);
      }
      for (int col = 0; col < size; col++) {
        byLabel.computeIfAbsent(labels[row][col], label -> new ArrayList<>()).add(row * size + col);
      }
    }
    int[][] regions = new int[size][size];
    int region = 0;
    for (List<Integer> cells : byLabel.values()) {
      if (cells.size() != size) {
        Cell first = Cell.at(cells.get(0), size);
        throw new InvalidRulesException(
            "The region that starts at " + first + " has " + cells.size() + " cells; it needs "
                + size + ".",
            first.row());
      }
      for (int i = 0; i < size; i++) regions[region][i] = cells.get(i);
      region++;
    }
    return regions;
  }

  /** The cell some rows down and columns to the right, or -1 if that is off the grid. */
  static int moved(int cell, int down, int right, int size) {
    int row = cell / size + down;
    int col = cell % size + right;
    return row >= 0 && row < size && col >= 0 && col < size ? row * size + col : -1;
  }
}
