package sudoku.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** A 2×2 block that holds some digits, each at least as often as it is listed. */
final class Quadruple extends PlacedClue {
  private final List<Integer> digits;

  Quadruple(Placement place, List<Integer> digits) {
    super(place);
    this.digits = digits;
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    List<Integer> missing = new ArrayList<>(digits);
    int empty = 0;
    for (int cell : cells) {
      if (grid.isFilled(cell)) missing.remove(Integer.valueOf(grid.at(cell)));
      else empty++;
    }
    if (missing.size() <= empty) return null;
    return broken(
        grid,
        cells,
        "must hold " + Wording.list(digits.stream().map(Wording::digit).toList(), "and"));
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    model.require(cells, digits);
  }
}
