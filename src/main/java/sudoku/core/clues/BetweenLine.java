package sudoku.core.clues;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** A line whose inner digits lie strictly between those at its ends. */
public final class BetweenLine extends Meaning {
  public BetweenLine(Footprint place) {
    super(place);
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    int first = cells[0];
    int last = cells[cells.length - 1];
    int inner = 0;
    for (int i = 1; i < cells.length - 1; i++) inner |= grid.digitAt(cells[i]);
    int firsts = grid.optionsAt(first);
    int lasts = grid.optionsAt(last);
    // Either end may be the lower. An empty end counts as 1 if it is, and as N if it is not.
    int rising = Digits.range(Digits.lowest(firsts) + 1, Digits.highest(lasts) - 1);
    int falling = Digits.range(Digits.lowest(lasts) + 1, Digits.highest(firsts) - 1);
    if (hasRoomFor(rising, inner) || hasRoomFor(falling, inner)) return null;
    // With both ends filled, the inner digits that lie between them are not at fault.
    int room = grid.isFilled(first) && grid.isFilled(last) ? rising | falling : 0;
    int[] atFault =
        Arrays.stream(cells).filter(cell -> (grid.digitAt(cell) & ~room) != 0).toArray();
    return broken(
        grid,
        atFault,
        "its inner digits must lie strictly between those at its ends, "
            + Positions.name(first, size) + " and " + Positions.name(last, size));
  }

  private static boolean hasRoomFor(int room, int digits) {
    return room != 0 && (digits & ~room) == 0;
  }

  @Override
  public void tell(ModelBuilder model) {
    model.between(cells);
  }
}
