package sudoku.core;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/**
 * A line on which digits one or two steps apart lie in different thirds of 1..N. The thirds therefore
 * repeat with every third step, however many cells between are empty.
 */
final class Entropic extends PlacedClue {
  Entropic(Placement place) {
    super(place);
    if (size % 3 != 0) throw place.refusal("type", "needs a size that is a multiple of 3");
  }

  private boolean inOneThird(int first, int second) {
    return (first - 1) * 3 / size == (second - 1) * 3 / size;
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    IntStream.Builder clashing = IntStream.builder();
    int[] lastInPhase = {-1, -1, -1};
    for (int i = 0; i < cells.length; i++) {
      if (!grid.isFilled(cells[i])) continue;
      for (int phase = 0; phase < 3; phase++) {
        int earlier = lastInPhase[phase];
        if (earlier >= 0 && inOneThird(grid.at(earlier), grid.at(cells[i])) != (phase == i % 3)) {
          clashing.add(earlier).add(cells[i]);
        }
      }
      lastInPhase[i % 3] = cells[i];
    }
    int[] atFault = clashing.build().toArray();
    return atFault.length == 0
        ? null
        : broken(
            grid, atFault, "any three digits in a row must be one low, one middle and one high");
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    model.relate(PairClue.apart(cells, 1), (a, b) -> !inOneThird(a, b));
    model.relate(PairClue.apart(cells, 2), (a, b) -> !inOneThird(a, b));
    model.relate(PairClue.apart(cells, 3), this::inOneThird);
  }
}
