package sudoku.core;

/** Cells with a sum, whether or not digits repeat: each must make up what the others cannot. */
final class SumBounds extends Constraint {
  private final int sum;

  SumBounds(int[] cells, int sum) {
    super(cells);
    this.sum = sum;
  }

  @Override
  boolean narrow(Candidates candidates) {
    int spare = sum;
    int excess = -sum;
    for (int cell : cells) {
      spare -= Digits.lowest(candidates.at(cell));
      excess += Digits.highest(candidates.at(cell));
    }
    for (int cell : cells) {
      int set = candidates.at(cell);
      int notTooHigh = Digits.upTo(Digits.lowest(set) + spare);
      int tooLow = Digits.upTo(Digits.highest(set) - excess - 1);
      if (!candidates.keep(cell, notTooHigh & ~tooLow)) return false;
    }
    return true;
  }
}
