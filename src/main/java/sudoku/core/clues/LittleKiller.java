package sudoku.core.clues;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** A diagonal with a total. */
public final class LittleKiller extends Meaning {
  private final int total;
  private final IntUnaryOperator areaOf;

  public LittleKiller(Footprint place, int total) {
    super(place);
    this.total = total;
    areaOf = place.areaOf();
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    if (total(grid, cells, 1) <= total && total <= total(grid, cells, size)) return null;
    return broken(cells, from() + " must total " + total + " but totals " + totals(grid, cells));
  }

  /** The cells that share a box or region hold different digits. */
  @Override
  @Nullable
  String whyImpossible() {
    int[] cellsInArea = new int[size];
    for (int cell : cells) cellsInArea[areaOf.applyAsInt(cell)]++;
    int least = 0;
    int greatest = 0;
    for (int count : cellsInArea) {
      least += Digits.leastSum(count);
      greatest += Digits.greatestSum(count, size);
    }
    if (least <= total && total <= greatest) return null;
    return "must total " + total + " but can only total " + Wording.amount(least, greatest);
  }

  @Override
  public void tell(ModelBuilder model) {
    model.sum(cells, total);
  }
}
