package sudoku.core;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;

/**
 * A clue on a grid. It gives at most one violation, and none if its empty cells can still be filled
 * so that it holds. It is judged alone, so a digit may repeat unless the clue itself forbids that.
 * Only {@link #whyImpossible} looks at the rows, columns and regions.
 */
abstract class PlacedClue extends Constraint {
  final int size;

  PlacedClue(Placement place) {
    super(place.type(), place.index, place.cells);
    size = place.size;
  }

  /** How the grid breaks this clue, or null if it does not. */
  abstract @Nullable Violation violation(Grid grid);

  /**
   * Why no Sudoku has this clue's value, though cells that may repeat a digit could: "must total 53,
   * which…". It is null if some Sudoku has, or if {@link #violation} finds the fault in every grid.
   */
  @Nullable
  String whyImpossible() {
    return null;
  }

  @Override
  final void check(Grid grid, Rules rules, List<Violation> found) {
    Violation violation = violation(grid);
    // Once its cells are full, an impossible clue is broken or a digit repeats, and that is
    // reported.
    if (violation == null && !isFull(grid)) {
      String why = whyImpossible();
      if (why != null) violation = broken(cells, from() + " " + why);
    }
    if (violation != null) found.add(violation);
  }

  private boolean isFull(Grid grid) {
    for (int cell : cells) {
      if (!grid.isFilled(cell)) return false;
    }
    return true;
  }

  /** A violation that reads "The thermometer PREDICATE." */
  final Violation broken(int[] atFault, String predicate) {
    List<Cell> cells = Cell.at(Arrays.stream(atFault).sorted().distinct().toArray(), size);
    String text = rule.clueName() + " " + predicate + ".";
    return new Violation.BrokenClue(rule, OptionalInt.of(index), cells, text);
  }

  /** A violation that reads "The thermometer has 5 at r1c1 and 4 at r1c2, but NEED." */
  final Violation broken(Grid grid, int[] atFault, String need) {
    int[] cells = Arrays.stream(atFault).distinct().toArray();
    return broken(cells, "has " + Wording.digitsAt(grid, cells) + ", but " + need);
  }

  /** "from r1c1", which tells a clue from the others of its type. */
  final String from() {
    return "from " + Cell.at(cells[0], size);
  }

  /** Whether a cell holds a digit, or is empty and so could. */
  static boolean allows(Grid grid, int cell, int digit) {
    return (grid.optionsAt(cell) & Digits.of(digit)) != 0;
  }

  /** The total of the cells if each empty one held {@code filler}. */
  static int total(Grid grid, int[] cells, int filler) {
    int total = 0;
    for (int cell : cells) total += grid.isFilled(cell) ? grid.at(cell) : filler;
    return total;
  }

  /** The total of the cells in words: "12", or "from 12 to 20" while some are empty. */
  final String totals(Grid grid, int[] cells) {
    return Wording.amount(total(grid, cells, 1), total(grid, cells, size));
  }
}
