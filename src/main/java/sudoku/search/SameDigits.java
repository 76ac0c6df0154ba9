package sudoku.search;

/** Two sets of cells hold the same digits, so neither holds one that the other cannot. */
final class SameDigits extends Propagator {
  private final int[] first;
  private final int[] second;

  SameDigits(int[] both, int[] first, int[] second) {
    super(both);
    this.first = first;
    this.second = second;
  }

  @Override
  boolean narrow(Candidates candidates) {
    int common = candidates.union(first) & candidates.union(second);
    return candidates.keep(cells, common)
        && candidates.require(first, placed(candidates, second))
        && candidates.require(second, placed(candidates, first));
  }

  private static int placed(Candidates candidates, int[] cells) {
    int placed = 0;
    for (int cell : cells) {
      if (Digits.isSingle(candidates.sets[cell])) placed |= candidates.sets[cell];
    }
    return placed;
  }
}
