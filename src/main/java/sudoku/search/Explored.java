package sudoku.search;

/**
 * The path on which a search stood when it restarted, which keeps it from going over the same ground
 * again. A step keeps some digits in a cell: one digit for a guess, or all but one when that guess
 * has been explored to the end. The second kind holds wherever the guesses before it do.
 */
final class Explored extends Propagator {
  private final int[] kept;

  Explored(int[] cells, int[] kept) {
    super(cells);
    this.kept = kept;
  }

  @Override
  boolean narrow(Candidates candidates) {
    for (int i = 0; i < cells.length; i++) {
      boolean isGuess = kept[i] > 0;
      if (isGuess && candidates.sets[cells[i]] != kept[i]) return true;
      if (!candidates.keep(cells[i], kept[i])) return false;
    }
    return true;
  }
}
