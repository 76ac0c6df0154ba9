package sudoku.core;

import java.util.Arrays;

/** Different digits with a sum: keeps the digits of each combination that still fits the cells. */
final class CageSum extends Constraint {
  /** Enough for any cage up to 16×16. Twelve cells of a 25×25 have over 100,000 combinations. */
  private static final int MAX_COMBINATIONS = 600;

  private final int[] combinations;

  private CageSum(int[] cells, int[] combinations) {
    super(cells);
    this.combinations = combinations;
  }

  /** The constraint for cells that share a unit; only bounds if the combinations are too many. */
  static Constraint of(int[] cells, int sum, int size) {
    int[] found = new int[MAX_COMBINATIONS];
    int count = collect(cells.length, sum, size, 0, found, 0);
    return count == MAX_COMBINATIONS
        ? new SumBounds(cells, sum)
        : new CageSum(cells, Arrays.copyOf(found, count));
  }

  /** Appends each way to extend {@code chosen} by digits up to {@code last}; returns the count. */
  private static int collect(int digits, int sum, int last, int chosen, int[] found, int count) {
    if (count == found.length
        || digits > last
        || sum < Digits.leastSum(digits)
        || sum > Digits.greatestSum(digits, last)) {
      return count;
    }
    if (digits == 0) {
      found[count] = chosen;
      return count + 1;
    }
    int withLast =
        collect(digits - 1, sum - last, last - 1, chosen | (1 << (last - 1)), found, count);
    return collect(digits, sum, last - 1, chosen, found, withLast);
  }

  @Override
  boolean narrow(Candidates candidates) {
    int available = 0;
    for (int cell : cells) available |= candidates.at(cell);
    int inSome = 0;
    int inAll = available;
    for (int combination : combinations) {
      if ((combination & ~available) == 0 && reachesEveryCell(combination, candidates)) {
        inSome |= combination;
        inAll &= combination;
      }
    }
    for (int cell : cells) {
      if (!candidates.keep(cell, inSome)) return false;
    }
    return candidates.require(cells, inAll);
  }

  private boolean reachesEveryCell(int combination, Candidates candidates) {
    for (int cell : cells) {
      if ((candidates.at(cell) & combination) == 0) return false;
    }
    return true;
  }
}
