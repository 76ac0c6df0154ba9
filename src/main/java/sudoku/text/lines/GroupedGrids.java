package sudoku.text.lines;

import sudoku.notation.Notation;

/**
 * Finds a grid that was cut into groups of one length, as rows or thousands are. It may run over
 * many fields. The first group may be shorter, as in {@code 1'234'341'221'434'321}.
 */
public final class GroupedGrids {
  private GroupedGrids() {}

  /** Where the first such grid starts in a line, or -1. Columns of 0 and 1 are flags, not a grid. */
  public static int startOfGrid(String text, Notation notation) {
    int start = 0;
    int cells = 0;
    long highest = 0;
    int lastStart = 0;
    int lastLength = 0;
    for (int from = 0, to; from < text.length(); from = to + 1) {
      to = wordEnd(text, from, notation);
      int length = to - from;
      if (length == 0) continue;
      long value = length > notation.size() ? Long.MAX_VALUE : highest(text, from, to, notation);
      if (value > notation.size()) {
        lastLength = 0;
        continue;
      }
      if (length != lastLength) {
        cells = lastLength < length ? lastLength : 0;
        start = cells > 0 ? lastStart : from;
        highest = 0;
      }
      cells += length;
      highest = Math.max(highest, value);
      if (cells >= notation.area() && highest > 1) return start;
      lastStart = from;
      lastLength = length;
    }
    return -1;
  }

  /** Any sign that is no cell ends a word here, such as the slash between rows. */
  private static int wordEnd(String text, int from, Notation notation) {
    int end = from;
    while (end < text.length()
        && (Character.isLetter(text.charAt(end)) || notation.isCell(text.charAt(end)))) end++;
    return end;
  }

  /** The highest cell of a word, which is above any size if the word is not all cells. */
  private static long highest(String text, int from, int to, Notation notation) {
    long highest = 0;
    for (int i = from; i < to; i++) {
      long value = notation.cell(text.charAt(i));
      if (value == Notation.UNREADABLE) return Long.MAX_VALUE;
      highest = Math.max(highest, value);
    }
    return highest;
  }
}
