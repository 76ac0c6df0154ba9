package sudoku.core.clues;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/**
 * What one clue asks of its cells. It is broken only if its empty cells can no longer be filled so
 * that it holds. It is judged alone, so a digit may repeat unless the clue itself forbids that. Only
 * {@link #whyImpossible} looks at the rows, columns and regions.
 */
public abstract class Meaning {
  final int size;
  final int[] cells;

  Meaning(Footprint place) {
    size = place.size();
    cells = place.cells();
  }

  /** Describes the clue in the search's building blocks. */
  public abstract void tell(ModelBuilder model);

  /** How the grid's digits break this clue, or null if they do not. */
  abstract @Nullable Breach breach(CellValues grid);

  /**
   * Why no Sudoku has this clue's value, though cells that may repeat a digit could: "must total 53,
   * which…". It is null if some Sudoku has, or if {@link #breach} finds the fault in every grid.
   */
  @Nullable
  String whyImpossible() {
    return null;
  }

  /** How a grid breaks this clue, or why no Sudoku can keep it; or else null. */
  public final @Nullable Breach judge(CellValues grid) {
    Breach breach = breach(grid);
    // Once its cells are full, an impossible clue is broken or repeats a digit, which is reported.
    if (breach != null || isFull(grid)) return breach;
    String why = whyImpossible();
    return why == null ? null : broken(cells, from() + " " + why);
  }

  private boolean isFull(CellValues grid) {
    for (int cell : cells) {
      if (!grid.isFilled(cell)) return false;
    }
    return true;
  }

  /** A breach that reads "The thermometer PREDICATE." */
  static Breach broken(int[] atFault, String predicate) {
    return new Breach(Arrays.stream(atFault).sorted().distinct().toArray(), predicate);
  }

  /** A breach that reads "The thermometer has 5 at r1c1 and 4 at r1c2, but NEED." */
  static Breach broken(CellValues grid, int[] atFault, String need) {
    int[] cells = Arrays.stream(atFault).distinct().toArray();
    return broken(cells, "has " + Wording.digitsAt(grid, cells) + ", but " + need);
  }

  /** "from r1c1", which tells a clue from the others of its type. */
  final String from() {
    return "from " + Positions.name(cells[0], size);
  }

  /** Whether a cell holds a digit, or is empty and so could. */
  static boolean allows(CellValues grid, int cell, int digit) {
    return (grid.optionsAt(cell) & Digits.of(digit)) != 0;
  }

  /** The total of the cells if each empty one held {@code filler}. */
  static int total(CellValues grid, int[] cells, int filler) {
    int total = 0;
    for (int cell : cells) total += grid.isFilled(cell) ? grid.at(cell) : filler;
    return total;
  }

  /** The total of the cells in words: "12", or "from 12 to 20" while some are empty. */
  final String totals(CellValues grid, int[] cells) {
    return Wording.amount(total(grid, cells, 1), total(grid, cells, size));
  }
}
