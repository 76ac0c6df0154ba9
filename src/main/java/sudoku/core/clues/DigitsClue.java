package sudoku.core.clues;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** Cells that may hold only some of the digits. */
public final class DigitsClue extends Meaning {
  private final int allowed;
  private final String need;

  public DigitsClue(Footprint place, int allowed, String need) {
    super(place);
    this.allowed = allowed;
    this.need = need;
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    int[] wrong = Arrays.stream(cells)
        .filter(cell -> (grid.digitAt(cell) & ~allowed) != 0)
        .toArray();
    return wrong.length == 0 ? null : broken(grid, wrong, "needs " + need + " there");
  }

  @Override
  public void tell(ModelBuilder model) {
    for (int cell : cells) model.keep(cell, allowed);
  }
}
