package sudoku.text.lines;

import java.util.ArrayList;
import java.util.List;
import sudoku.core.Grid;
import sudoku.notation.Excerpt;
import sudoku.notation.Notation;
import sudoku.text.entry.Entry;

/** Makes a grid of N² tokens that are all cells. */
public final class CellGrid {
  /** With fewer digits than this, numbers such as 13 are slips for the validator to report. */
  private static final int FEWEST_PENCIL_MARKS = 5;

  private CellGrid() {}

  public static Entry entry(int line, List<String> cells, Notation notation) {
    int size = notation.size();
    int[][] values = new int[size][size];
    List<String> marks = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      int value = (int) notation.cell(cells.get(i));
      values[i / size][i % size] = value;
      if (value > size && size <= 9 && areCandidates("" + value, size)) marks.add("" + value);
    }
    if (String.join("", marks).length() < FEWEST_PENCIL_MARKS)
      return new Entry.Grids(line, Grid.of(values));
    return Entry.Damaged.of(
        line,
        "The grid on line " + line + " has pencil marks: " + Excerpt.of(String.join(" ", marks))
            + ". Write \".\" for each cell that is still open.");
  }

  /** Whether each is a digit of the grid, and none comes twice: 139, but not 10 or 11. */
  private static boolean areCandidates(String digits, int size) {
    return digits.chars().filter(c -> c > '0' && c <= '0' + size).distinct().count()
        == digits.length();
  }
}
