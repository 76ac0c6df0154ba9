package sudoku.core.clues;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;
import sudoku.search.ModelBuilder.Stretch;

/** A row or column whose first X digits have a total, where X is the first of them. */
public final class XSum extends Meaning {
  private final int total;

  public XSum(Footprint place, int total) {
    super(place);
    this.total = total;
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    for (int left = grid.optionsAt(cells[0]); left != 0; left &= left - 1) {
      int x = Digits.lowest(left);
      int[] rest = Arrays.copyOfRange(cells, 1, x);
      if (x + total(grid, rest, 1) <= total && total <= x + total(grid, rest, size)) return null;
    }
    String need = from() + " must total " + total;
    if (!grid.isFilled(cells[0])) {
      return broken(
          cells, need + ", which no first digit can give with " + Wording.digitsAt(grid, cells));
    }
    int[] counted = Arrays.copyOf(cells, grid.at(cells[0]));
    return broken(
        counted,
        need + ", but it starts with " + Wording.digit(counted.length)
            + " and that many digits total " + totals(grid, counted));
  }

  @Override
  @Nullable
  String whyImpossible() {
    for (int x = 1; x <= size; x++) {
      if (Totals.canMake(total - x, x - 1, Digits.upTo(size) & ~Digits.of(x))) return null;
    }
    return "must total " + total + ", which no first digit can give";
  }

  @Override
  public void tell(ModelBuilder model) {
    List<Stretch> starts = new ArrayList<>();
    for (int x = 1; x <= size; x++) {
      int[] digits = new int[size];
      Arrays.fill(digits, ~Digits.of(x));
      digits[0] = Digits.of(x);
      starts.add(new Stretch(digits, 0, x));
    }
    model.sumOneOf(cells, starts, total);
  }
}
