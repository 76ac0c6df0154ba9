package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;

/** Reads a line that holds a whole grid, perhaps among other fields. */
final class OneLine {
  /** What stands round a grid in a URL or a record, besides the separators of any line. */
  private static final String PUNCTUATION = ":=#&/<>";

  private static final int LONGEST_ID = 20;

  private OneLine() {}

  /** The grid that a run of N² characters spells, or null. */
  static @Nullable Grid run(String run, Notation notation) {
    int size = notation.size();
    if (run.length() < notation.area() || run.codePointCount(0, run.length()) != notation.area())
      return null;
    int[][] rows = new int[size][size];
    int at = 0;
    for (int[] row : rows) {
      for (int col = 0; col < size; col++) {
        int character = run.codePointAt(at);
        long value = notation.cell(character);
        if (value == Notation.UNREADABLE) return null;
        row[col] = (int) value;
        at += Character.charCount(character);
      }
    }
    return Grid.of(rows);
  }

  /** The line's entry, or null if it has no whole grid. */
  static @Nullable Entry read(Line line) {
    Notation notation = line.notation;
    boolean isRule = line.delimiter == '|' && line.isDashes();
    if (line.text.length() < notation.area() - 1 || isRule) return null;
    List<String> cells = line.cut(notation.area());
    if (!cells.isEmpty() && notation.firstStray(cells) < 0)
      return Rows.entry(line.number, cells, notation);
    Grid first = null;
    boolean afterWreck = false;
    for (String run : runs(line)) {
      Grid grid = run(run.length() > notation.area() ? run.replace("+", "") : run, notation);
      if (grid == null) {
        afterWreck |= first == null ? isWreck(run, notation) : isCutOff(run, notation);
      } else if (afterWreck && first == null) {
        return beside(line);
      } else if (first == null && Line.length(run) > notation.area()) {
        Grid givens = run(run.replaceAll("\\+.", "0"), notation); // HoDoKu marks what was placed.
        if (givens != null) return Entry.Grids.saved(line.number, grid, givens);
      } else if (first == null) {
        first = grid;
      } else if ((first.emptyCells() == 0) != (grid.emptyCells() == 0)) {
        boolean keyFirst = first.emptyCells() == 0;
        return new Entry.Grids(
            line.number,
            first,
            Optional.empty(),
            keyFirst ? grid : first,
            Optional.of(keyFirst ? first : grid));
      }
    }
    if (first == null) return null;
    return afterWreck && first.emptyCells() == 0
        ? beside(line)
        : new Entry.Grids(line.number, first);
  }

  /** A solution must never be read in place of its damaged puzzle. */
  private static Entry beside(Line line) {
    return Entry.Damaged.of(
        line.number,
        "Line " + line.number + " has what may be a damaged grid beside a whole one: "
            + Excerpt.of(line.text.strip()) + ". Mend it or remove it.");
  }

  private static List<String> runs(Line line) {
    List<String> runs = new ArrayList<>();
    for (String word : line.words) {
      int start = 0;
      int query = word.contains("://") ? word.indexOf('?') : -1;
      for (int i = 0; word.length() > line.notation.area() && i < word.length(); i++) {
        if (i != query
            && (PUNCTUATION.indexOf(word.charAt(i)) < 0 || line.notation.isCell(word.charAt(i))))
          continue;
        runs.add(word.substring(start, i));
        start = i + 1;
      }
      runs.add(word.substring(start));
    }
    return runs;
  }

  /** Whether a line has more of a grid in it than a title would. */
  static boolean isWrecked(Line line) {
    if (2 * countCells(line.text, line.notation) >= line.notation.area()) return true;
    for (String word : line.words) {
      if (isCutOff(word, line.notation)) return true;
    }
    return false;
  }

  private static boolean isWreck(String run, Notation notation) {
    return isCutOff(run, notation)
        || (isLong(run, notation) && countCells(run, notation) >= notation.size());
  }

  /** More cells than a date or an id has, or what a spreadsheet makes of a grid: 5.3007E+80. */
  private static boolean isCutOff(String word, Notation notation) {
    int exponent = Math.max(word.indexOf("E+"), word.indexOf("e+"));
    if (exponent > 0
        && word.length() > exponent + 3
        && Character.isDigit(word.charAt(exponent - 1)))
      return Character.digit(word.charAt(exponent + 2), 10) > 0;
    return word.length() >= Math.max(LONGEST_ID, 3 * notation.size())
        && word.length() <= notation.area()
        && countCells(word, notation) == word.length()
        && word.chars().anyMatch(c -> notation.cell(c) > 0 || c == '0');
  }

  /** Whether a word is long enough to be meant as a grid, rather than as an id or a hash. */
  static boolean isLong(String word, Notation notation) {
    return 5 * Line.length(word) >= 4 * notation.area();
  }

  private static int countCells(String text, Notation notation) {
    int count = 0;
    for (int i = 0; i < text.length() && count < notation.area(); ) {
      int character = text.codePointAt(i);
      if (character != '?' && notation.isCell(character)) count++;
      i += Character.charCount(character);
    }
    return count;
  }
}
