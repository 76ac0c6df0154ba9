package sudoku.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** Cells that may hold only some of the digits. */
final class DigitsClue extends PlacedClue {
  private final int allowed;
  private final String need;

  DigitsClue(Placement place, int allowed, String need) {
    super(place);
    this.allowed = allowed;
    this.need = need;
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    int[] wrong = Arrays.stream(cells)
        .filter(cell -> (grid.digitAt(cell) & ~allowed) != 0)
        .toArray();
    return wrong.length == 0 ? null : broken(grid, wrong, "needs " + need + " there");
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    for (int cell : cells) model.keep(cell, allowed);
  }
}
