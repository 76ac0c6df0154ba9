package sudoku.core.clues;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;
import sudoku.search.ModelBuilder.Stretch;

/** A row or column in which the digits between the crusts, 1 and N, have a total. */
public final class Sandwich extends Meaning {
  private final int total;

  public Sandwich(Footprint place, int total) {
    super(place);
    this.total = total;
  }

  /**
   * Tries each pair of places for the crusts. A line with a crust twice, or with no place for one,
   * breaks the rule of its row or column, and is not reported again here.
   */
  @Override
  @Nullable
  Breach breach(CellValues grid) {
    int[] lows = placesFor(1, grid);
    int[] highs = placesFor(size, grid);
    int[] sandwich = null;
    for (int low : lows) {
      for (int high : highs) {
        if (low == high) continue;
        sandwich = Arrays.copyOfRange(cells, Math.min(low, high), Math.max(low, high) + 1);
        int[] filling = Arrays.copyOfRange(sandwich, 1, sandwich.length - 1);
        if (total(grid, filling, 2) <= total && total <= total(grid, filling, size - 1))
          return null;
      }
    }
    if (sandwich == null) return null;
    String need = from() + " must total " + total + " between " + Wording.digit(1) + " and "
        + Wording.digit(size);
    if (lows.length > 1 || highs.length > 1) {
      return broken(cells, need + ", which it cannot do with " + Wording.digitsAt(grid, cells));
    }
    int[] filling = Arrays.copyOfRange(sandwich, 1, sandwich.length - 1);
    return broken(
        sandwich,
        need + " but totals "
            + Wording.amount(total(grid, filling, 2), total(grid, filling, size - 1)));
  }

  @Override
  @Nullable
  String whyImpossible() {
    int fillers = Digits.range(2, size - 1);
    for (int length = 0; length <= size - 2; length++) {
      if (Totals.canMake(total, length, fillers)) return null;
    }
    return "must total " + total + ", which no digits between " + Wording.digit(1) + " and "
        + Wording.digit(size) + " can";
  }

  /** Where a crust can be: where it stands, or else in any empty cell. Nowhere if it stands twice. */
  private int[] placesFor(int crust, CellValues grid) {
    int[] empty = new int[size];
    int count = 0;
    int place = -1;
    for (int i = 0; i < size; i++) {
      if (!grid.isFilled(cells[i])) empty[count++] = i;
      if (grid.at(cells[i]) != crust) continue;
      if (place >= 0) return new int[0];
      place = i;
    }
    return place >= 0 ? new int[] {place} : Arrays.copyOf(empty, count);
  }

  @Override
  public void tell(ModelBuilder model) {
    int crusts = Digits.of(1) | Digits.of(size);
    List<Stretch> fillings = new ArrayList<>();
    for (int length = 0; length <= size - 2; length++) {
      // The filling holds different digits from 2 to N - 1.
      int least = Digits.leastSum(length) + length;
      if (total < least || total > Digits.greatestSum(length, size - 1)) continue;
      for (int from = 1; from + length < size; from++) {
        int[] digits = new int[size];
        Arrays.fill(digits, ~crusts);
        digits[from - 1] = crusts;
        digits[from + length] = crusts;
        fillings.add(new Stretch(digits, from, from + length));
      }
    }
    model.sumOneOf(cells, fillings, total);
  }
}
