package sudoku.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** A line whose stretches, each within one box or region, all have the same total. */
final class RegionSum extends PlacedClue {
  private final List<int[]> stretches = new ArrayList<>();

  RegionSum(Placement place) {
    super(place);
    for (int start = 0, end = 0; start < cells.length; start = end) {
      int[] area = place.rules.areaOf(cells[start]);
      while (end < cells.length && Arrays.binarySearch(area, cells[end]) >= 0) end++;
      stretches.add(Arrays.copyOfRange(cells, start, end));
    }
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    int[] high = stretches.get(0);
    int[] low = high;
    int atLeast = 0;
    int atMost = Integer.MAX_VALUE;
    for (int[] stretch : stretches) {
      if (total(grid, stretch, 1) > atLeast) {
        atLeast = total(grid, stretch, 1);
        high = stretch;
      }
      if (total(grid, stretch, size) < atMost) {
        atMost = total(grid, stretch, size);
        low = stretch;
      }
    }
    if (atLeast <= atMost) return null;
    return broken(
        joined(low, high),
        "totals " + totals(grid, low) + " in the stretch at " + Cell.at(low[0], size) + " and "
            + totals(grid, high) + " in that at " + Cell.at(high[0], size)
            + ", but all its stretches must have the same total");
  }

  /** Each stretch is held against the next few, since a chain alone would pass on only bounds. */
  @Override
  void tell(ModelBuilder model, Rules rules) {
    for (int i = 0; i < stretches.size(); i++) {
      for (int[] later : stretches.subList(i + 1, Math.min(stretches.size(), i + 4))) {
        int[] both = joined(stretches.get(i), later);
        int[] weights = new int[both.length];
        Arrays.fill(weights, -1);
        Arrays.fill(weights, 0, stretches.get(i).length, 1);
        model.sum(both, weights, 0);
      }
    }
  }

  private static int[] joined(int[] first, int[] second) {
    int[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}
