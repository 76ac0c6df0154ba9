package sudoku.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** Cells that hold different digits, which make an unbroken range. */
final class Renban extends PlacedClue {
  private final int[] distinct;

  Renban(Placement place) {
    super(place);
    distinct = Arrays.stream(cells).distinct().toArray();
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    int seen = 0;
    int repeated = 0;
    for (int cell : distinct) {
      repeated |= seen & grid.digitAt(cell);
      seen |= grid.digitAt(cell);
    }
    if (repeated != 0) return broken(grid, holding(repeated, grid), "its digits must differ");
    String need = "its " + distinct.length + " cells must hold consecutive digits";
    if (distinct.length > size) return broken(grid, distinct, need);
    if (seen == 0 || Digits.highest(seen) - Digits.lowest(seen) < distinct.length) return null;
    return broken(
        grid, holding(Integer.lowestOneBit(seen) | Integer.highestOneBit(seen), grid), need);
  }

  private int[] holding(int digits, Grid grid) {
    return Arrays.stream(distinct)
        .filter(cell -> (grid.digitAt(cell) & digits) != 0)
        .toArray();
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    if (distinct.length > size) {
      model.keep(cells[0], 0);
      return;
    }
    int[] ranges = new int[size - distinct.length + 1];
    Arrays.setAll(ranges, below -> Digits.upTo(distinct.length) << below);
    model.holdOneOf(distinct, ranges);
  }
}
