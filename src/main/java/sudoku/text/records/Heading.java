package sudoku.text.records;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import sudoku.text.common.Fields;
import sudoku.text.common.Line;
import sudoku.text.entry.GridField.Column;

/** The names of a bank's columns, as in {@code id,puzzle,solution}. */
final class Heading {
  private static final List<String> PUZZLE_WORDS =
      List.of("puzzle", "quiz", "question", "grid", "sudoku", "board");
  private static final List<String> KEY_WORDS = List.of("solution", "answer", "key");

  private final int line;
  private final List<Column> columns = new ArrayList<>();
  private final BitSet puzzles = new BitSet();
  private final BitSet keys = new BitSet();

  private Heading(int line, List<String> names) {
    this.line = line;
    for (int column = 0; column < names.size(); column++) {
      columns.add(columnNamed(names.get(column)));
      if (has(KEY_WORDS, names.get(column))) keys.set(column);
      else if (has(PUZZLE_WORDS, names.get(column))) puzzles.set(column);
    }
  }

  /** "Board" and "answer" settle nothing, since either may be a player's. */
  private static Column columnNamed(String name) {
    if (name.equalsIgnoreCase("grid") || name.equalsIgnoreCase("grids")) return Column.GRID;
    if (has(List.of("solution", "key"), name)) return Column.SOLUTION;
    return has(List.of("puzzle", "quiz", "question"), name) ? Column.PUZZLE : Column.UNNAMED;
  }

  /** The last of the lines above a bank that names a puzzle or a key among other names. */
  static Heading among(List<Line> titles, char delimiter) {
    for (int i = titles.size() - 1; i >= 0; i--) {
      Line title = titles.get(i);
      if (!has(PUZZLE_WORDS, title.text) && !has(KEY_WORDS, title.text)) continue;
      List<String> names = new Fields(title.text, delimiter).all();
      if (isHeading(names, delimiter)) return new Heading(title.number, names);
    }
    return new Heading(0, List.of());
  }

  /** A title that a spreadsheet has padded, as in {@code Puzzles,,}, names just one column. */
  private static boolean isHeading(List<String> names, char delimiter) {
    long grids = names.stream().filter(Heading::namesAGrid).count();
    // The first name may be blank, as that of pandas' index is, and a table may have a frame.
    boolean isFramed = delimiter == '|' && names.get(names.size() - 1).isEmpty();
    List<String> inner = names.subList(1, Math.max(1, names.size() - (isFramed ? 1 : 0)));
    boolean namesEachColumn =
        !inner.isEmpty() && inner.stream().noneMatch(MissingValues::isNothing);
    return grids > 1 || (grids == 1 && namesEachColumn);
  }

  /** "Puzzle 7" is an id. */
  static boolean namesAGrid(String name) {
    return (has(PUZZLE_WORDS, name) || has(KEY_WORDS, name))
        && name.chars().noneMatch(Character::isDigit);
  }

  private static boolean has(List<String> words, String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    for (String word : words) {
      if (lowerCase.contains(word)) return true;
    }
    return false;
  }

  /** Where it stands; 0 if the bank has none. */
  int line() {
    return line;
  }

  boolean isAbsent() {
    return line == 0;
  }

  Column column(int index) {
    return index < columns.size() ? columns.get(index) : Column.UNNAMED;
  }

  /** The index of the first column of this kind, or -1. */
  int indexOf(Column kind) {
    return columns.indexOf(kind);
  }

  boolean namesKey(int column) {
    return keys.get(column);
  }

  boolean namesPuzzle(int column) {
    return puzzles.get(column);
  }
}
