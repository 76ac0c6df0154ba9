package sudoku.core;

import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** A diagonal with a total. */
final class LittleKiller extends PlacedClue {
  private final int total;
  private final Layout layout;

  LittleKiller(Placement place, int total) {
    super(place);
    this.total = total;
    layout = place.rules.layout;
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    if (total(grid, cells, 1) <= total && total <= total(grid, cells, size)) return null;
    return broken(cells, from() + " must total " + total + " but totals " + totals(grid, cells));
  }

  /** The cells that share a box or region hold different digits. */
  @Override
  @Nullable
  String whyImpossible() {
    int[] cellsInArea = new int[size];
    for (int cell : cells) cellsInArea[layout.areaAt(cell)]++;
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
  void tell(ModelBuilder model, Rules rules) {
    model.sum(cells, total);
  }
}
