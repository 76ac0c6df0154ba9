package sudoku.core.clues;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** Cells that hold different digits, which make an unbroken range. */
public final class Renban extends Meaning {
  private static final String DIFFER = "its digits must differ";

  private final int[] distinct;

  private Renban(Footprint place, int[] distinct) {
    super(place);
    this.distinct = distinct;
  }

  public static Meaning of(Footprint place) {
    int[] distinct = Arrays.stream(place.cells()).distinct().toArray();
    return distinct.length <= place.size()
        ? new Renban(place, distinct)
        : new OverlongLine(place, DIFFER);
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    int seen = 0;
    int repeated = 0;
    for (int cell : distinct) {
      repeated |= seen & grid.digitAt(cell);
      seen |= grid.digitAt(cell);
    }
    if (repeated != 0) return broken(grid, holding(repeated, grid), DIFFER);
    String need = "its " + distinct.length + " cells must hold consecutive digits";
    if (seen == 0 || Digits.highest(seen) - Digits.lowest(seen) < distinct.length) return null;
    return broken(
        grid, holding(Integer.lowestOneBit(seen) | Integer.highestOneBit(seen), grid), need);
  }

  private int[] holding(int digits, CellValues grid) {
    return Arrays.stream(distinct)
        .filter(cell -> (grid.digitAt(cell) & digits) != 0)
        .toArray();
  }

  @Override
  public void tell(ModelBuilder model) {
    int[] ranges = new int[size - distinct.length + 1];
    Arrays.setAll(ranges, below -> Digits.upTo(distinct.length) << below);
    model.holdOneOf(distinct, ranges);
  }
}
