package sudoku.text.pictures;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.notation.ReadException;
import sudoku.notation.ReadException.Remedy;
import sudoku.text.common.Line;
import sudoku.text.lines.LineFault;

/**
 * Where the cells lie in a block's rows. Rows that share a delimiter and a width of N fields or
 * more are a table, whose fields are never cut into characters. Only the other rows can place a
 * row's blank fields: {@code ,1,4,,} starts in its first field if another row is {@code 4,,,2,}.
 */
final class Table {
  private final int size;
  private char delimiter;
  private int width;

  /** The earliest and the latest field in which the grid may start. */
  private int earliest;

  private int latest;
  private final boolean isPicture;

  /** Rows that have lost their labels start right where those were. */
  Table(List<Line> rows, boolean wereLabelled, int size) {
    this.size = size;
    findCommonestShape(rows);
    // The blanks outside a Markdown table's frame are no columns.
    if (!wereLabelled && width == size && rows.stream().allMatch(Table::isMarkdown)) width = 0;
    List<Line> fitting = rows.stream().filter(this::fits).toList();
    latest = wereLabelled ? 0 : width - size;
    for (Line row : fitting) includeFilledFields(row);
    if (!wereLabelled && width == size + 2 && fitting.stream().allMatch(Line::isFramed)) {
      earliest = 1;
      latest = 1;
    }
    isPicture = isPicture(rows);
  }

  private static boolean isMarkdown(Line row) {
    return row.text.stripLeading().startsWith("| ") && row.text.endsWith(" |");
  }

  private void findCommonestShape(List<Line> rows) {
    Map<Integer, Integer> votes = new HashMap<>();
    int most = 0;
    for (Line row : rows) {
      if (row.fields.size() < size) continue;
      int shape = row.fields.size() * 128 + row.delimiter; // A delimiter is ASCII.
      int count = votes.merge(shape, 1, Integer::sum);
      if (count <= most) continue;
      most = count;
      delimiter = row.delimiter;
      width = row.fields.size();
    }
  }

  private void includeFilledFields(Line row) {
    for (int i = 0; i < width; i++) {
      if (row.fields.get(i).isEmpty()) continue;
      earliest = Math.max(earliest, i + 1 - size);
      latest = Math.min(latest, i);
    }
  }

  /** Rows such as {@code ||530||070||000||} have a table's width, but their fields are no digits. */
  private boolean isPicture(List<Line> rows) {
    List<Line> grouped = rows.stream().filter(this::isDrawnInGroups).toList();
    return !grouped.stream().allMatch(this::hasOnlyDigits)
        && 2L * grouped.size()
            > rows.stream().filter(row -> !row.words.isEmpty()).count();
  }

  private boolean isDrawnInGroups(Line row) {
    return !row.drawn.isEmpty() && row.words.size() < size;
  }

  private boolean hasOnlyDigits(Line row) {
    return row.words.stream()
        .mapToLong(row.notation::cell)
        .allMatch(value -> value >= 0 && value <= size);
  }

  private boolean fits(Line row) {
    return row.delimiter == delimiter && row.fields.size() == width;
  }

  /** A row's N tokens, whether it is drawn as a picture or belongs to the table; else nothing. */
  List<String> tokens(Line row) {
    if (row.words.isEmpty()) return Collections.nCopies(size, "");
    if (!fits(row) || row.drawn.size() == row.words.size() || (isPicture && isDrawnInGroups(row)))
      return row.drawn;
    if (earliest < latest) return List.of();
    for (int i = 0; i < width; i++) {
      if ((i < latest || i >= latest + size) && !row.fields.get(i).isEmpty()) return List.of();
    }
    return row.fields.subList(latest, latest + size);
  }

  boolean reads(Line row) {
    return row.notation.areCells(tokens(row));
  }

  ReadException fault(Line row, int index) {
    if (!tokens(row).isEmpty() || row.words.size() >= size || row.width() < size)
      return LineFault.of(row, tokens(row), index);
    String why = fits(row)
        ? "blank or extra fields at its sides, so its grid could start in either of two columns. Remove the columns that are not part of it."
        : row.fields.size() + " fields where other rows have " + width
            + ". Give every row the same number of separators.";
    return ReadException.shape("Line " + row.number + " has " + why, Remedy.NONE, index);
  }
}
