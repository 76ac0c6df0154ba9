package sudoku.cli.duplicates;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The canonical form of a classic puzzle: one grid that stands for all its disguises. A disguise
 * relabels the digits, transposes the grid, or shuffles bands, stacks and the lines within them.
 *
 * <p>Of the 2 × 1296 × 1296 ways to lay the puzzle out, the form is the least. Layouts are compared
 * by the {@link LineColours} of their columns and then row by row, by colour and by content, with
 * digits numbered in the order that they appear. The colours leave most puzzles one order of columns
 * to try, and the rows are found by branch and bound.
 */
final class CanonicalForm {
  /** The 1296 orders of nine lines that keep each band of three together. */
  private static final int[][] ORDERS = orders();

  /** The least layout so far. Each row has its colour above its cells, as a decimal number. */
  private final long[] least = new long[9];

  /** The grid, as it is or transposed, and the order of its columns that is being tried. */
  private int[][] grid;

  private int[] rowColours = {};
  private int[] columns = {};

  /** What each digit is called, or 0 if it has yet to appear; and the digits that have, in order. */
  private final int[] labels = new int[10];

  private final int[] labelled = new int[9];
  private int labelCount;

  private CanonicalForm(int[][] rows) {
    grid = rows;
    Arrays.fill(least, Long.MAX_VALUE);
    tryColumnOrders();
    grid = LineColours.transposed(rows);
    tryColumnOrders();
  }

  /** Takes nine rows of the values 0 to 9, and gives each row of the form as a decimal number. */
  static int[] of(int[][] rows) {
    return Arrays.stream(new CanonicalForm(rows).least)
        .mapToInt(row -> (int) row)
        .toArray();
  }

  private void tryColumnOrders() {
    LineColours colours = new LineColours(grid);
    rowColours = colours.ofRows();
    for (int[] order : leastOrders(colours.ofColumns())) {
      columns = order;
      tryRows(0, 0, 0);
    }
  }

  /**
   * Tries each row that may come next.
   *
   * @param placed a bit for each row that has its place
   * @param band the band of the last of them, which is finished before another is begun
   */
  private void tryRows(int depth, int placed, int band) {
    if (depth == 9) return;
    int from = depth % 3 == 0 ? 0 : 3 * band;
    int to = depth % 3 == 0 ? 9 : from + 3;
    int labelsBefore = labelCount;
    for (int row = from; row < to; row++) {
      long colour = (long) rowColours[row] << 32;
      if ((placed & (1 << row)) != 0 || colour > least[depth]) continue;
      long key = colour | relabelled(grid[row]);
      if (key < least[depth]) {
        least[depth] = key;
        Arrays.fill(least, depth + 1, 9, Long.MAX_VALUE);
      }
      if (key == least[depth]) tryRows(depth + 1, placed | (1 << row), row / 3);
      while (labelCount > labelsBefore) labels[labelled[--labelCount]] = 0;
    }
  }

  /** A row as a decimal number. A digit that is new gets the next label. */
  private int relabelled(int[] row) {
    int number = 0;
    for (int column : columns) {
      int digit = row[column];
      if (digit != 0 && labels[digit] == 0) {
        labelled[labelCount++] = digit;
        labels[digit] = labelCount;
      }
      number = 10 * number + labels[digit];
    }
    return number;
  }

  /** The orders that give the least sequence of colours. */
  private static List<int[]> leastOrders(int[] colours) {
    List<int[]> least = new ArrayList<>();
    for (int[] order : ORDERS) {
      int comparison = least.isEmpty() ? 0 : compare(order, least.get(0), colours);
      if (comparison < 0) least.clear();
      if (comparison <= 0) least.add(order);
    }
    return least;
  }

  private static int compare(int[] order, int[] other, int[] colours) {
    for (int i = 0; i < 9; i++) {
      int comparison = Integer.compare(colours[order[i]], colours[other[i]]);
      if (comparison != 0) return comparison;
    }
    return 0;
  }

  private static int[][] orders() {
    int[][] ofThree = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    int[][] orders = new int[6 * 6 * 6 * 6][9];
    for (int n = 0; n < orders.length; n++) {
      // In base 6, n has one digit for the order of the bands and one for the order within each.
      int[] bands = ofThree[n / 216];
      int[][] within = {ofThree[n / 36 % 6], ofThree[n / 6 % 6], ofThree[n % 6]};
      for (int i = 0; i < 9; i++) orders[n][i] = 3 * bands[i / 3] + within[i / 3][i % 3];
    }
    return orders;
  }
}
