package sudoku.core;

import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** A diagonal with a total. */
final class LittleKiller extends PlacedClue {
  private final int total;

  LittleKiller(Placement place, int total) {
    super(place);
    this.total = total;
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    if (total(grid, cells, 1) <= total && total <= total(grid, cells, size)) return null;
    return broken(cells, from() + " must total " + total + " but totals " + totals(grid, cells));
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    model.sum(cells, total);
  }
}
