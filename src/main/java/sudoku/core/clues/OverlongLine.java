package sudoku.core.clues;

import sudoku.search.ModelBuilder;

/** A line with more cells than its rule has digits for, such as a nabner line of 6 on a 9×9. */
final class OverlongLine extends Meaning {
  private final String need;

  OverlongLine(Footprint place, String need) {
    super(place);
    this.need = need;
  }

  @Override
  Breach breach(CellValues grid) {
    return broken(cells, from() + " is too long to hold, since " + need);
  }

  @Override
  public void tell(ModelBuilder model) {
    model.keep(cells[0], 0);
  }
}
