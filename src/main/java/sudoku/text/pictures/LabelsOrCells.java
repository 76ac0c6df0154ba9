package sudoku.text.pictures;

import java.util.List;
import sudoku.core.Grid;
import sudoku.text.common.Line;
import sudoku.text.entry.Entry;

/**
 * Decides what digits in order are when counting cannot, since a blank line may be an empty row or
 * a spare one. The same holds for a first column beside a blank last one.
 *
 * <pre>
 * 1,2,3,4        1,2,3,4        1,2,3,4        1,2,3,4
 * 3,4,1,2        0,0,1,2        1,,3,          ,,1,2
 * 2,1,4,3        2,1,4,3        ,1,4,          2,1,4,3
 * 4,3,2,1        4,3,2,1        4,,,2          4,3,2,1
 * ,,,            ,,,            ,,,            ,,,
 *
 * Cells: they    Cells: an      Labels: as     Refused: both
 * complete a     empty row      givens they    readings make
 * solution       would be 0s    would clash    a puzzle
 * </pre>
 */
final class LabelsOrCells {
  /** Where labels stand. */
  enum Edge {
    TOP,
    LEFT
  }

  private LabelsOrCells() {}

  /**
   * The reading to keep, or a refusal.
   *
   * @param rows the rows, without any heading
   * @param inDoubt whether the labels could all be digits, and nothing else marks them as labels
   */
  static BlockReading choose(
      List<Line> rows, BlockReading asCells, BlockReading asLabels, boolean inDoubt) {
    if (asLabels.grids() > asCells.grids()
        || !(asCells.entries().get(0) instanceof Entry.Grids first)) return asLabels;
    boolean isFull = first.grid().emptyCells() == 0;
    boolean clashes = hasRepeat(first.grid());
    if (writesEmptyCells(rows) || (isFull && !clashes)) return asCells;
    if (asLabels.grids() > 0 && (!inDoubt || (clashes && !isFull))) return asLabels;
    return refusal(first);
  }

  /**
   * For a grid that left a blank line spare. Refuses it if its first row or column may be labels
   * of an odd kind: 4,3,2,1 in an unfinished grid, or a count with one slip that clashes as cells.
   */
  static BlockReading unlessOddLabels(BlockReading asCells, Edge edge, List<Line> rows) {
    if (!(asCells.entries().get(0) instanceof Entry.Grids first) || writesEmptyCells(rows))
      return asCells;
    Grid grid = first.grid();
    int slipsUp = Math.min(slips(grid, edge, 0, 1), slips(grid, edge, 1, 1));
    // Only rows are ever numbered from the bottom, as on a chess board.
    int slipsDown = edge == Edge.LEFT ? slips(grid, edge, grid.size(), -1) : grid.size();
    boolean countsDown = slipsDown == 0 && grid.emptyCells() > 0;
    boolean nearlyCounts = Math.min(slipsDown, slipsUp) <= 1 && hasRepeat(grid);
    return countsDown || nearlyCounts ? refusal(first) : asCells;
  }

  /** How many cells on an edge differ from a count that starts and steps like this. */
  private static int slips(Grid grid, Edge edge, int start, int step) {
    int slips = 0;
    for (int i = 0; i < grid.size(); i++) {
      int value = edge == Edge.TOP ? grid.get(0, i) : grid.get(i, 0);
      if (value != start + i * step) slips++;
    }
    return slips;
  }

  private static BlockReading refusal(Entry grid) {
    return BlockReading.refused(
        grid.line(),
        "The digits in order from line " + grid.line()
            + " may be labels or cells. Remove the labels, or the blank rows and columns that are not part of the grid.");
  }

  /** A row's first word does not count, since it may be the label 0. */
  private static boolean writesEmptyCells(List<Line> rows) {
    return rows.stream()
        .anyMatch(row ->
            row.words.stream().skip(1).anyMatch(word -> row.notation.cell(word) == Grid.EMPTY));
  }

  /** Whether a digit comes twice in a row or a column. */
  private static boolean hasRepeat(Grid grid) {
    for (int row = 0; row < grid.size(); row++) {
      for (int col = 0; col < grid.size(); col++) {
        if (repeatsAnEarlierCell(grid, row, col)) return true;
      }
    }
    return false;
  }

  private static boolean repeatsAnEarlierCell(Grid grid, int row, int col) {
    int value = grid.get(row, col);
    if (value == Grid.EMPTY) return false;
    for (int above = 0; above < row; above++) {
      if (grid.get(above, col) == value) return true;
    }
    for (int left = 0; left < col; left++) {
      if (grid.get(row, left) == value) return true;
    }
    return false;
  }
}
