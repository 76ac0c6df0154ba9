package sudoku.text.records;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.text.common.Fields;
import sudoku.text.common.TextLimits;
import sudoku.text.lines.GridLine;

/** What the ids, ratings and names in a bank's first records look like. */
final class RecordSamples {
  private static final int SHORTEST_HASH = 6;

  /** Stands for the last column, which is how a rating is found once a record has lost a word. */
  private static final int LAST = -1;

  /** The fields of one column: as they are, by {@link #shape}, and by what makes a series of ids. */
  private static final class Sample {
    final Set<String> values = new HashSet<>();
    final Set<String> shapes = new HashSet<>();
    final Set<String> stems = new HashSet<>();
    final Set<Integer> codeLengths = new HashSet<>();

    void add(String field) {
      if (field.isEmpty()) return;
      values.add(field);
      shapes.add(shape(field));
      if (isNumbered(field)) stems.add(stem(field));
      if (isCode(field)) codeLengths.add(field.length());
    }

    /** As p14 does p3, and one hash another. */
    boolean isContinuedBy(String field) {
      return (isNumbered(field) && stems.contains(stem(field)))
          || (isCode(field) && codeLengths.contains(field.length()));
    }

    boolean isLike(String field) {
      return !shapes.isEmpty() && (shapes.contains(shape(field)) || isContinuedBy(field));
    }
  }

  private static final Sample NONE = new Sample();

  private final Columns columns;
  private final Map<Integer, Sample> samples = new HashMap<>();

  RecordSamples(List<GridLine> records, Columns columns) {
    this.columns = columns;
    for (GridLine record : records.subList(0, Math.min(records.size(), TextLimits.SAMPLED_RECORDS)))
      add(record);
  }

  private void add(GridLine record) {
    BitSet taken = new BitSet();
    record.grids().forEach(grid -> taken.set(record.column(grid.run())));
    record.wrecks().forEach(wreck -> taken.set(record.column(wreck)));
    record.link().ifPresent(link -> taken.set(record.column(link)));
    taken.set(columns.puzzle());
    for (int column = 0; column < Math.min(record.width(), TextLimits.SAMPLED_COLUMNS); column++) {
      if (taken.get(column)) continue;
      String field = record.fields().get(column);
      samples.computeIfAbsent(column, unused -> new Sample()).add(field);
      if (column == record.width() - 1)
        samples.computeIfAbsent(LAST, unused -> new Sample()).add(field);
    }
  }

  private Sample sample(int column) {
    return samples.getOrDefault(column, NONE);
  }

  /** Whether a line opens with the next of the bank's ids. "Puzzle 2" by itself is a title. */
  boolean continuesIds(Fields line) {
    String id = line.get(0);
    return sample(0).isContinuedBy(id) && (line.count() > 1 || !id.contains(" "));
  }

  /**
   * Whether a line has the bank's delimiter, and a field like those in its column. Titles have
   * spaces and colons too. Between those, a field counts only if it has a digit, or if a
   * neighbour has the very same one and the line is just one field short.
   */
  boolean resemble(Fields line) {
    if (line.count() < 2) return false;
    boolean mayBeProse = columns.delimiter() == Fields.SPACES || columns.delimiter() == ':';
    for (int column = 0; column < Math.min(line.count(), TextLimits.SAMPLED_COLUMNS); column++) {
      if (resembles(line, column, sample(column), mayBeProse)) return true;
    }
    return !columns.hasBlankFields() && resembles(line, line.count() - 1, sample(LAST), true);
  }

  private boolean resembles(Fields line, int column, Sample sample, boolean mayBeProse) {
    String field = line.get(column);
    if (!mayBeProse || hasDigit(field)) return sample.isLike(field);
    return sample.values.contains(field) && line.count() == columns.width() - 1;
  }

  /** With "a" for each run of letters and "9" for each run of digits: "a-9.9" for "se-7.25". */
  private static String shape(String field) {
    StringBuilder shape = new StringBuilder();
    char last = 0;
    for (int i = 0; i < field.length(); i++) {
      char next = field.charAt(i);
      char kind = Character.isLetter(next) ? 'a' : Character.isDigit(next) ? '9' : next;
      if (kind != last) shape.append(kind);
      last = kind;
    }
    return shape.toString();
  }

  private static boolean isNumbered(String field) {
    return !field.isEmpty() && Character.isDigit(field.charAt(field.length() - 1));
  }

  /** A field without the digits at its end. */
  private static String stem(String field) {
    int end = field.length();
    while (end > 0 && Character.isDigit(field.charAt(end - 1))) end--;
    return field.substring(0, end);
  }

  /** Whether a field could be a hash or a random id. */
  private static boolean isCode(String field) {
    return field.length() >= SHORTEST_HASH
        && !field.contains(" ")
        && (hasDigit(field) || field.chars().allMatch(c -> Character.digit(c, 16) >= 0));
  }

  private static boolean hasDigit(String field) {
    for (int i = 0; i < field.length(); i++) {
      if (Character.isDigit(field.charAt(i))) return true;
    }
    return false;
  }
}
