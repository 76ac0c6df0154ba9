package sudoku.core.clues;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** A shaft that totals its bulb, whose digits are read as one number. */
public final class Arrow extends Meaning {
  private final int[] bulb;
  private final int[] shaft;

  public Arrow(Footprint place, int bulbLength) {
    super(place);
    bulb = Arrays.copyOfRange(cells, 0, bulbLength);
    shaft = Arrays.copyOfRange(cells, bulbLength, cells.length);
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    if (canSpell(grid, 0, 0, total(grid, shaft, 1), total(grid, shaft, size))) return null;
    return broken(
        cells,
        from() + " has " + Wording.digitsAt(grid, bulb) + " in its bulb, but its shaft totals "
            + totals(grid, shaft) + "; the bulb must hold that total");
  }

  /**
   * Whether the bulb can spell a number from {@code least} to {@code greatest}, given that its cells
   * before {@code next} spell {@code number}.
   */
  private boolean canSpell(CellValues grid, int next, int number, int least, int greatest) {
    if (next == bulb.length) return number >= least && number <= greatest;
    for (int digit = 1; digit <= size; digit++) {
      if (allows(grid, bulb[next], digit)
          && canSpell(grid, next + 1, 10 * number + digit, least, greatest)) return true;
    }
    return false;
  }

  /** With a bulb of two cells, a and b: shaft - 10a - b = 0. */
  @Override
  public void tell(ModelBuilder model) {
    int[] weights = new int[cells.length];
    Arrays.fill(weights, 1);
    for (int i = bulb.length - 1, weight = -1; i >= 0; i--, weight *= 10) weights[i] = weight;
    model.sum(cells, weights, 0);
  }
}
