package sudoku.text.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.notation.Notation;
import sudoku.text.common.Line;

/** The names of rows and columns: 1..9, 0..8, A..I, R1 or "Row 1:". */
public final class Labels {
  /** Padding, then a number (group 1) or a letter (group 2), and then a colon or the word's end. */
  private static final Pattern LABEL = Pattern.compile(
      "(?i)[\\s|,;\"]*+(?:(?:[rc]|row ?|col(?:umn)?)?(\\d{1,2}(?:\\.\\d++)?(?:e\\+?\\d++)?)|([a-z]))(?::|[.)]?(?![^\\s|,;\"]))");

  private Labels() {}

  public static boolean isLabelledRow(Line line) {
    if (line.text.length() < line.notation.size()) return false;
    Matcher label = LABEL.matcher(line.text);
    return label.lookingAt() && LineKind.isRow(after(label, line));
  }

  /** The rows without their labels, or none unless the labels count through each grid. */
  public static List<Line> removed(List<Line> rows) {
    List<Line> rests = new ArrayList<>();
    long previous = 0;
    boolean framed = rows.stream().allMatch(Line::isFramed);
    for (Line row : rows) {
      Matcher label = LABEL.matcher(row.text);
      boolean first = rests.size() % row.notation.size() == 0;
      if (!label.lookingAt() || !follows(previous, label, first)) return List.of();
      previous = value(label);
      Line rest = after(label, row);
      rests.add(framed ? withoutLastBar(rest) : rest);
    }
    return rests;
  }

  /** What follows the right side of a frame is no column. */
  private static Line withoutLastBar(Line row) {
    int bar = row.text.lastIndexOf('|');
    return bar < 0 ? row : new Line(row.number, row.text.substring(0, bar), row.notation);
  }

  /** Whether the line names the columns, with at most a corner before them. */
  public static boolean isHeading(Line line) {
    return endsInCount(line.words, line.notation.size());
  }

  /** Above rows that have labels, the names may also be run together: {@code 123 456 789}. */
  public static boolean isHeadingOverLabels(Line line) {
    return isHeading(line) || endsInCount(line.drawn, line.notation.size());
  }

  /** Whether the line is a corner and then one name too few. */
  public static boolean isShortHeading(Line line) {
    int size = line.notation.size();
    return !isHeading(line) && endsInCount(line.cut(size), size - 1);
  }

  private static boolean endsInCount(List<String> names, int count) {
    if (names.size() != count && names.size() != count + 1) return false;
    long previous = 0;
    for (int i = 0; i < count; i++) {
      Matcher label = LABEL.matcher(names.get(names.size() - count + i));
      if (!label.matches() || !follows(previous, label, i == 0)) return false;
      previous = value(label);
    }
    return true;
  }

  private static boolean follows(long previous, Matcher label, boolean first) {
    long value = value(label);
    if (first) return value == 0 || value == 1 || value == 'a';
    return value == previous + 1 || (previous == 'h' && value == 'j'); // I looks too much like 1.
  }

  private static long value(Matcher label) {
    String number = label.group(1);
    return number == null
        ? Character.toLowerCase(label.group(2).charAt(0))
        : Notation.wholeNumber(number);
  }

  /** A label takes its delimiter with it, unless that follows a blank first cell: "R1: ,5,3". */
  private static Line after(Matcher label, Line line) {
    String rest = line.text.substring(label.end());
    int delimiter = rest.indexOf(line.delimiter);
    boolean sharesAField =
        label.group().endsWith(":") && line.fields.size() == line.notation.size();
    if (delimiter >= 0
        && !sharesAField
        && rest.substring(0, delimiter).replace('"', ' ').isBlank())
      rest = rest.substring(delimiter + 1);
    return new Line(line.number, rest, line.notation);
  }
}
