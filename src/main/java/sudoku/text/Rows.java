package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.core.Grid;

/**
 * Cuts rows into grids. A spacer is an empty row or mere spacing, and a break is any line between
 * two rows. A grid may have breaks inside it only if it also starts and ends at one, so a grid that
 * lacks a row never borrows one from the next.
 */
final class Rows {
  /** With more unreadable lines than this, the rows are one error and not one for each. */
  private static final int MOST_UNREADABLE = 1_000;

  private final List<Line> all;
  private final boolean labelled;
  private final Notation notation;
  private final int size;
  private final Table table;

  Rows(List<Line> rows, boolean labelled, Notation notation) {
    this.all = rows;
    this.labelled = labelled;
    this.notation = notation;
    size = notation.size();
    table = new Table(rows, labelled, size);
  }

  /** Bare delimiters, or dashes in groups. */
  static boolean isSpacer(Line row) {
    return row.words.isEmpty() || (isRule(row) && row.words.size() > 1);
  }

  /** Dashes that are run together. */
  static boolean isRule(Line row) {
    return row.words.size() < row.notation.size() && row.isDashes();
  }

  /** Unreadable lines at the edges are entries of their own, if the rest then makes grids. */
  List<Entry> entries(String note) {
    int from = 0;
    int to = all.size();
    while (from < to && !table.reads(all.get(from))) from++;
    while (from < to && !table.reads(all.get(to - 1))) to--;
    List<Line> rows = from == to ? List.of() : chosen(all);
    if (from < to && makeGrids(rows)) return grids(rows);
    rows = chosen(all.subList(from, to));
    if (!makeGrids(rows) || all.size() - (to - from) > MOST_UNREADABLE)
      return List.of(new Entry.Damaged(all.get(0).number, wrongCount(note)));
    List<Entry> entries = new ArrayList<>();
    for (int i = 0; i < from; i++) entries.add(new Entry.Damaged(all.get(i).number, fault(i)));
    entries.addAll(grids(rows));
    for (int i = to; i < all.size(); i++)
      entries.add(new Entry.Damaged(all.get(i).number, fault(i)));
    return entries;
  }

  /** The rows without those spacers that are spacing: all, every N+1st, or those outside. */
  private List<Line> chosen(List<Line> rows) {
    List<Line> filled =
        labelled ? rows : rows.stream().filter(row -> !isSpacer(row)).toList();
    if (filled.isEmpty()) return makeGrids(rows) ? rows : filled;
    if (makeGrids(filled)) return filled;
    int count = rows.size();
    if (count > 2 * size && (count + 1) % (size + 1) <= 1 && hasSpacerAfterEvery(size, rows)) {
      return IntStream.range(0, count)
          .filter(i -> i % (size + 1) < size)
          .mapToObj(rows::get)
          .toList();
    }
    int earliest = Math.max(0, rows.indexOf(filled.get(filled.size() - 1)) + 1 - size);
    int latest = Math.min(count - size, rows.indexOf(filled.get(0)));
    boolean isCertain = earliest == latest && !maySpaceInside(rows, earliest);
    return isCertain ? rows.subList(earliest, earliest + size) : rows;
  }

  /** Whether a grid from {@code top} would have a spacer after a break, or a pattern of them. */
  private boolean maySpaceInside(List<Line> rows, int top) {
    int bands = rows.size() - size + 1;
    if (bands > 2 && size % bands == 0 && hasSpacerAfterEvery(size / bands, rows)) return true;
    return bands > 1
        && IntStream.range(top + 1, top + size)
            .anyMatch(i -> isSpacer(rows.get(i)) && breakBefore(rows, i));
  }

  private static boolean hasSpacerAfterEvery(int count, List<Line> rows) {
    return IntStream.range(0, rows.size())
        .allMatch(i -> i % (count + 1) < count || isSpacer(rows.get(i)));
  }

  private boolean makeGrids(List<Line> rows) {
    if (rows.size() % size != 0) return false;
    for (int top = 0; top < rows.size(); top += size) {
      boolean unbroken = rows.get(top + size - 1).number - rows.get(top).number < size;
      if (!unbroken && !(breakBefore(rows, top) && breakBefore(rows, top + size))) return false;
    }
    return true;
  }

  private static boolean breakBefore(List<Line> rows, int index) {
    return index % rows.size() == 0 || rows.get(index).number > rows.get(index - 1).number + 1;
  }

  private List<Entry> grids(List<Line> rows) {
    List<Entry> grids = new ArrayList<>();
    for (int top = 0; top < rows.size(); top += size)
      grids.add(grid(rows.subList(top, top + size)));
    return grids;
  }

  private Entry grid(List<Line> rows) {
    List<String> cells = new ArrayList<>();
    for (Line row : rows) {
      List<String> tokens = table.tokens(row);
      if (tokens.isEmpty() || notation.firstStray(tokens) >= 0)
        return new Entry.Damaged(rows.get(0).number, table.fault(row, cells.size() / size));
      cells.addAll(tokens);
    }
    return entry(rows.get(0).number, cells, notation);
  }

  /** The grid of N² cells. A number or two out of range are left for the validator to report. */
  static Entry entry(int line, List<String> cells, Notation notation) {
    int size = notation.size();
    int[][] values = new int[size][size];
    String marks = "";
    for (int i = 0; i < cells.size(); i++) {
      int value = (int) notation.cell(cells.get(i));
      values[i / size][i % size] = value;
      if (value > size && size <= 9 && areCandidates("" + value, size)) marks += " " + value;
    }
    if (marks.replace(" ", "").length() < 5) return new Entry.Grids(line, Grid.of(values));
    return Entry.Damaged.of(
        line,
        "The grid on line " + line + " has pencil marks: " + Excerpt.of(marks.strip())
            + ". Write \".\" for each cell that is still open.");
  }

  private static boolean areCandidates(String digits, int size) {
    return digits.chars().filter(c -> c > '0' && c <= '0' + size).distinct().count()
        == digits.length();
  }

  /** The fault in a line, with its row if the lines above leave no doubt of that. */
  private ReadException fault(int index) {
    boolean known = index < size && all.subList(0, index).stream().noneMatch(Rows::isSpacer);
    return table.fault(all.get(index), known ? index : ReadException.NOWHERE);
  }

  private ReadException wrongCount(String note) {
    for (int i = 0; i < all.size(); i++) {
      if (!table.reads(all.get(i))) return fault(i);
    }
    long blank = all.stream().filter(Rows::isSpacer).count();
    return ReadException.shape("From line " + all.get(0).number + " to "
        + all.get(all.size() - 1).number + " the text has " + Notation.count(all.size(), "row")
        + (blank > 0 ? ", " + blank + " of them blank" : "") + "; a grid needs " + size
        + ". Keep just its own rows together, and write an empty row with \".\" in every cell."
        + note);
  }
}
