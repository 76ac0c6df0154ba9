package sudoku.text.pictures;

import java.util.List;
import java.util.stream.IntStream;
import sudoku.text.common.Line;

/**
 * Tells empty rows from spacing. A <b>spacer</b>, such as {@code ,,,,,,,,}, may be either. A
 * <b>break</b> is any line between two rows that is no row: a gap, a frame or a title.
 */
final class BlankRows {
  private final int size;

  BlankRows(int size) {
    this.size = size;
  }

  /** Bare delimiters, or dashes in groups. */
  static boolean isSpacer(Line row) {
    return row.words.isEmpty() || (DashedLines.isRule(row) && row.words.size() > 1);
  }

  /** The rows without those spacers that are spacing. If that is in doubt, they are all kept. */
  List<Line> withoutSpacing(List<Line> rows) {
    List<Line> filled = rows.stream().filter(row -> !isSpacer(row)).toList();
    if (filled.isEmpty()) return makeGrids(rows) ? rows : filled;
    if (makeGrids(filled)) return filled;
    return withEmptyRows(
        rows, rows.indexOf(filled.get(0)), rows.indexOf(filled.get(filled.size() - 1)));
  }

  /** Some spacers are needed as rows. Spacing is then every N+1st row, or what lies outside. */
  private List<Line> withEmptyRows(List<Line> rows, int firstFilled, int lastFilled) {
    if (areGridsWithOneSpacerEach(rows)) {
      return IntStream.range(0, rows.size())
          .filter(i -> i % (size + 1) < size)
          .mapToObj(rows::get)
          .toList();
    }
    int earliestTop = Math.max(0, lastFilled + 1 - size);
    int latestTop = Math.min(rows.size() - size, firstFilled);
    boolean isCertain = earliestTop == latestTop && !maySpaceInside(rows, earliestTop);
    return isCertain ? rows.subList(earliestTop, earliestTop + size) : rows;
  }

  /** Whether the rows are several grids with a spacer after each, which the last may lack. */
  private boolean areGridsWithOneSpacerEach(List<Line> rows) {
    int leftOver = rows.size() % (size + 1);
    return rows.size() > 2 * size
        && (leftOver == 0 || leftOver == size)
        && hasSpacerAfterEvery(size, rows);
  }

  /** Whether the spacers in a grid from {@code top} stand between its bands, or under a break. */
  private boolean maySpaceInside(List<Line> rows, int top) {
    int spare = rows.size() - size;
    if (spare == 0) return false;
    int bands = spare + 1;
    if (bands > 2 && size % bands == 0 && hasSpacerAfterEvery(size / bands, rows)) return true;
    return IntStream.range(top + 1, top + size)
        .anyMatch(i -> isSpacer(rows.get(i)) && hasBreakBefore(rows, i));
  }

  private static boolean hasSpacerAfterEvery(int count, List<Line> rows) {
    return IntStream.range(0, rows.size())
        .allMatch(i -> i % (count + 1) < count || isSpacer(rows.get(i)));
  }

  /**
   * Whether the rows are whole grids. One may have breaks inside it only if it also starts and ends
   * at a break, so a grid that lacks a row never borrows one from the next.
   */
  boolean makeGrids(List<Line> rows) {
    if (rows.size() % size != 0) return false;
    for (int top = 0; top < rows.size(); top += size) {
      boolean isUnbroken = rows.get(top + size - 1).number - rows.get(top).number < size;
      boolean standsApart = hasBreakBefore(rows, top) && hasBreakBefore(rows, top + size);
      if (!isUnbroken && !standsApart) return false;
    }
    return true;
  }

  private static boolean hasBreakBefore(List<Line> rows, int index) {
    boolean isEdge = index == 0 || index == rows.size();
    return isEdge || rows.get(index).number > rows.get(index - 1).number + 1;
  }
}
