package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.core.Grid;
import sudoku.text.Line.Kind;

/**
 * Cuts neighbouring rows into grids. A break is any line between two rows. A grid may have breaks
 * inside it only if it also starts and ends at one, so a grid that lacks a row never borrows one
 * from the next.
 */
final class RowBlock {
  private final int size;

  RowBlock(int size) {
    this.size = size;
  }

  /** The grids in these rows, or one error, which ends with the note. */
  List<Entry> cut(List<Line> rows, String note) {
    List<Line> filled = new ArrayList<>();
    for (Line row : rows) {
      if (row.kind != Kind.SPACER) filled.add(row);
    }
    if (filled.isEmpty()) return grids(makeGrids(rows) ? rows : filled);
    if (makeGrids(filled)) return grids(filled);
    List<Line> trimmed = rows.size() > 2 * size && isEvenlySpaced(rows)
        ? withoutEvenSpacers(rows)
        : withoutOuterSpacers(rows, filled);
    if (makeGrids(trimmed)) return grids(trimmed);
    return List.of(new Entry.Damaged(rows.get(0).number, wrongCount(rows, filled, note)));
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
    return index == 0
        || index == rows.size()
        || rows.get(index).number > rows.get(index - 1).number + 1;
  }

  /** Whether the rows go: a grid, a spacer, a grid, a spacer. The grids may have empty rows. */
  private boolean isEvenlySpaced(List<Line> rows) {
    for (int i = size; i < rows.size(); i += size + 1) {
      if (rows.get(i).kind != Kind.SPACER) return false;
    }
    return (rows.size() + 1) % (size + 1) <= 1;
  }

  private List<Line> withoutEvenSpacers(List<Line> rows) {
    return IntStream.range(0, rows.size())
        .filter(i -> i % (size + 1) != size)
        .mapToObj(rows::get)
        .toList();
  }

  /** The N rows that hold all the filled ones, if there is just one way to choose them. */
  private List<Line> withoutOuterSpacers(List<Line> rows, List<Line> filled) {
    int earliest = Math.max(0, rows.indexOf(filled.get(filled.size() - 1)) + 1 - size);
    int latest = Math.min(rows.size() - size, rows.indexOf(filled.get(0)));
    return earliest == latest ? rows.subList(earliest, earliest + size) : rows;
  }

  private List<Entry> grids(List<Line> rows) {
    List<Entry> grids = new ArrayList<>();
    for (int top = 0; top < rows.size(); top += size) {
      int line = rows.get(top).number;
      try {
        grids.add(new Entry.Grids(line, grid(rows.subList(top, top + size))));
      } catch (ReadException e) {
        grids.add(new Entry.Damaged(line, e));
      }
    }
    return grids;
  }

  private Grid grid(List<Line> rows) {
    int[][] cells = new int[size][];
    int usualWidth = usualWidth(rows);
    boolean everyRowIsLoose = true;
    for (int i = 0; i < size; i++) {
      Line row = rows.get(i);
      if (row.damage.isPresent()) throw row.damage.get().inRow(i);
      if (row.kind == Kind.ROW && row.layout.hasBlanks() && row.layout.width() != usualWidth) {
        throw ReadException.shape("Line " + row.number + " has " + row.layout.width()
                + " fields where other rows have " + usualWidth
                + ", so its blanks cannot be placed. Give every row the same number of separators.")
            .inRow(i);
      }
      everyRowIsLoose &= row.layout.looseAtBothEnds();
      cells[i] = row.cells;
    }
    if (everyRowIsLoose) {
      throw ReadException.shape(
          span(rows)
              + " blank columns on both sides, so the grid could start in either of two. Remove the columns that are not part of it.");
    }
    return Grid.of(cells);
  }

  /** The commonest width among the rows that are made of fields. */
  private static int usualWidth(List<Line> rows) {
    int usual = 0;
    int mostVotes = 0;
    for (Line row : rows) {
      int votes = 0;
      for (Line other : rows) {
        if (other.layout.width() == row.layout.width()) votes++;
      }
      if (row.layout.width() > 0 && votes > mostVotes) {
        usual = row.layout.width();
        mostVotes = votes;
      }
    }
    return usual;
  }

  private ReadException wrongCount(List<Line> rows, List<Line> filled, String note) {
    String message = span(rows) + " " + Notation.count(rows.size(), "row");
    if (filled.size() < rows.size())
      message += ", " + (rows.size() - filled.size()) + " of them blank";
    message += "; a grid needs " + size
        + ". Keep just its own rows together, and write an empty row with \".\" in every cell.";
    for (Line row : rows) {
      if (row.damage.isPresent())
        return ReadException.shape(message + " " + row.damage.get().detail());
    }
    return ReadException.shape(message + note);
  }

  private static String span(List<Line> rows) {
    int first = rows.get(0).number;
    return rows.size() == 1
        ? "Line " + first + " has"
        : "Lines " + first + " to " + rows.get(rows.size() - 1).number + " have";
  }
}
