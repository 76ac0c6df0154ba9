package sudoku.text.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.notation.Notation;
import sudoku.text.entry.GridField.Column;

/**
 * Gives each grid of one record its part: the answer, the puzzle or the key. A field that is left
 * with no part gives a warning.
 */
public final class Pairing {
  /** The fields that have no part yet. */
  private final List<GridField> left;

  public Pairing(List<GridField> fields) {
    left = new ArrayList<>(fields);
  }

  /** For the fields beside a link, which can be read only once the link has given its size. */
  public static Pairing beside(Entry.Link link, Notation notation) {
    return new Pairing(link.beside().stream()
        .map(field -> GridField.of(field.text(), notation.grid(field.text()), field.column()))
        .toList());
  }

  /** For analyze: a puzzle that is known already, with a full grid of the record as its key. */
  public Entry.Grids withKey(Entry.Grids puzzle) {
    Grid key = take(field -> field.isFull() && field.column() == Column.SOLUTION);
    if (key == null) key = take(GridField::isFull);
    return withWarning(key == null ? puzzle : puzzle.withKey(key), puzzle.puzzle());
  }

  /**
   * For validate: the record's answer, with its puzzle and its key.
   *
   * @param linked the digits and the givens of the record's link, if it has one
   */
  public Entry.Grids attempt(int line, Entry.@Nullable Grids linked) {
    boolean isNamed = left.stream().anyMatch(field -> field.column() == Column.GRID);
    Grid answer = takeAnswer();
    if (answer == null && linked != null) answer = linked.grid();
    if (answer == null) throw new IllegalStateException("A record has a grid or a link.");

    boolean isFull = answer.emptyCells() == 0;
    Grid givens = linked != null ? linked.puzzle() : isFull || isNamed ? takePuzzle() : null;
    Grid key = take(field -> field.isFull() && field.column() == Column.SOLUTION);
    Grid puzzle = givens == null ? answer : givens;
    Entry.Grids attempt = new Entry.Grids(
        line, answer, Optional.ofNullable(givens), puzzle, Optional.ofNullable(key));
    // Beside a full answer, an unfinished grid may be the real answer, and the full one its key.
    left.removeIf(field -> !field.isFull() && Objects.equals(puzzle, field.grid()));
    return withWarning(attempt, isFull ? null : puzzle);
  }

  /** The grid under "grid". Or else a full one, and a solution only if there is no other. */
  private @Nullable Grid takeAnswer() {
    Grid answer = take(field -> field.column() == Column.GRID);
    for (Column column : List.of(Column.UNNAMED, Column.SOLUTION, Column.PUZZLE)) {
      if (answer == null) answer = take(field -> field.isFull() && field.column() == column);
    }
    return answer != null ? answer : take(field -> true);
  }

  private @Nullable Grid takePuzzle() {
    Grid named = take(field -> field.column() == Column.PUZZLE);
    return named != null
        ? named
        : take(field -> field.column() == Column.UNNAMED && !field.isFull() && !isMask(field));
  }

  /** Takes the first grid whose field passes a test. */
  private @Nullable Grid take(Predicate<GridField> test) {
    for (int i = 0; i < left.size(); i++) {
      if (left.get(i).grid() != null && test.test(left.get(i)))
        return left.remove(i).grid();
    }
    return null;
  }

  /** Warns of the first field that is left, unless it is a mask, or progress on this puzzle. */
  private Entry.Grids withWarning(Entry.Grids read, @Nullable Grid played) {
    for (GridField field : left) {
      Grid grid = field.grid();
      if (grid == null && field.column() == Column.PUZZLE)
        return read.withUnreadPuzzle(field.text());
      if (grid == null || (field.column() == Column.SOLUTION && !field.isFull()))
        return read.withUnreadKey(field.text());
      boolean isProgress = played != null && !field.isFull() && isProgress(grid, played);
      if (!isProgress && !isMask(field)) return read.withUncheckedGrid(field.text());
    }
    return read;
  }

  /** Whether a grid has all of a puzzle's givens, or none. */
  private static boolean isProgress(Grid grid, Grid puzzle) {
    boolean hasAll = true;
    boolean hasNone = true;
    for (int row = 0; row < puzzle.size(); row++) {
      for (int col = 0; col < puzzle.size(); col++) {
        if (puzzle.get(row, col) == Grid.EMPTY) continue;
        hasAll &= grid.get(row, col) == puzzle.get(row, col);
        hasNone &= grid.get(row, col) == Grid.EMPTY;
      }
    }
    return hasAll || hasNone;
  }

  /** Whether a field marks cells with 0 and 1. It then has more of the digit 1 than a puzzle can. */
  private static boolean isMask(GridField field) {
    Grid grid = field.grid();
    if (grid == null || field.isFull()) return false;
    int ones = 0;
    for (int row = 0; row < grid.size(); row++) {
      for (int col = 0; col < grid.size(); col++) {
        if (grid.get(row, col) > 1) return false;
        ones += grid.get(row, col);
      }
    }
    return ones > grid.size();
  }
}
