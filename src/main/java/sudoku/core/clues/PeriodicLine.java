package sudoku.core.clues;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;
import sudoku.search.Relation;

/**
 * A line whose digits fall into classes that take turns, such as low, high, middle, low, high. With p
 * classes, two digits are of one class if and only if they are a multiple of p steps apart.
 */
public final class PeriodicLine extends Meaning {
  private final int period;
  private final Relation sameClass;
  private final String need;

  private PeriodicLine(Footprint place, int period, Relation sameClass, String need) {
    super(place);
    this.period = period;
    this.sameClass = sameClass;
    this.need = need;
  }

  /** The classes are the thirds of 1..N, so N must be a multiple of 3. */
  public static Meaning entropic(Footprint place) {
    int third = place.size() / 3;
    return new PeriodicLine(
        place,
        3,
        (a, b) -> (a - 1) / third == (b - 1) / third,
        "any three digits in a row must be one low, one middle and one high");
  }

  /** The classes are the remainders. With a divisor above N, each digit is a class by itself. */
  public static Meaning modular(Footprint place, int divisor) {
    String need = "any " + divisor
        + " digits in a row must leave different remainders when divided by " + divisor;
    if (divisor > place.size() && place.cells().length > place.size())
      return new OverlongLine(place, need);
    return new PeriodicLine(
        place, Math.min(divisor, place.size()), (a, b) -> a % divisor == b % divisor, need);
  }

  /** Holds each digit against the latest filled cell of each phase, which is its place mod p. */
  @Override
  @Nullable
  Breach breach(CellValues grid) {
    IntStream.Builder clashing = IntStream.builder();
    int[] latest = new int[period];
    Arrays.fill(latest, -1);
    for (int i = 0; i < cells.length; i++) {
      if (!grid.isFilled(cells[i])) continue;
      for (int phase = 0; phase < period; phase++) {
        if (latest[phase] < 0) continue;
        boolean samePhase = phase == i % period;
        if (sameClass.holds(grid.at(latest[phase]), grid.at(cells[i])) != samePhase) {
          clashing.add(latest[phase]).add(cells[i]);
        }
      }
      latest[i % period] = cells[i];
    }
    int[] atFault = clashing.build().toArray();
    return atFault.length == 0 ? null : broken(grid, atFault, need);
  }

  @Override
  public void tell(ModelBuilder model) {
    for (int steps = 1; steps < period; steps++) {
      model.relate(PairClue.apart(cells, steps), (a, b) -> !sameClass.holds(a, b));
    }
    model.relate(PairClue.apart(cells, period), sameClass);
  }
}
