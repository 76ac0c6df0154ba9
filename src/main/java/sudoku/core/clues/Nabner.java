package sudoku.core.clues;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** A line on which no two cells hold equal or consecutive digits. */
public final class Nabner extends Meaning {
  private static final String NEED = "no two of its digits may be equal or consecutive";

  private final int[] distinct;

  private Nabner(Footprint place, int[] distinct) {
    super(place);
    this.distinct = distinct;
  }

  public static Meaning of(Footprint place) {
    int[] distinct = Arrays.stream(place.cells()).distinct().toArray();
    boolean fits = distinct.length <= mostApart(Digits.upTo(place.size()));
    return fits ? new Nabner(place, distinct) : new OverlongLine(place, NEED);
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    int[] filled = Arrays.stream(distinct).filter(grid::isFilled).toArray();
    int[] clashing = Arrays.stream(filled)
        .filter(cell -> Arrays.stream(filled)
            .anyMatch(other -> other != cell && Math.abs(grid.at(cell) - grid.at(other)) <= 1))
        .toArray();
    if (clashing.length > 0) return broken(grid, clashing, NEED);
    int free = Digits.upTo(size);
    for (int cell : filled) free &= ~withNeighbours(grid.at(cell));
    if (filled.length + mostApart(free) >= distinct.length) return null;
    return broken(
        filled,
        "has " + Wording.digitsAt(grid, filled) + ", which leaves too few digits for its "
            + distinct.length + " cells, since " + NEED);
  }

  /** How many of these digits a line can hold. Taking the lowest each time leaves the most room. */
  private static int mostApart(int digits) {
    int count = 0;
    for (int left = digits; left != 0; left &= ~withNeighbours(Digits.lowest(left))) count++;
    return count;
  }

  private static int withNeighbours(int digit) {
    return Digits.range(digit - 1, digit + 1);
  }

  @Override
  public void tell(ModelBuilder model) {
    int[] everyPair = IntStream.range(1, distinct.length)
        .flatMap(steps -> Arrays.stream(PairClue.apart(distinct, steps)))
        .toArray();
    model.relate(everyPair, (a, b) -> Math.abs(a - b) > 1);
  }
}
