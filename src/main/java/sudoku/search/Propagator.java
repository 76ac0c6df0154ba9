package sudoku.search;

/**
 * A deduction on some cells, which runs whenever one of them has changed. It may remove only digits
 * that stand in no solution, and it must fail on filled cells that break it. It keeps no state, so
 * that searches can share a model.
 */
abstract class Propagator {
  final int[] cells;

  Propagator(int[] cells) {
    this.cells = cells;
  }

  /** Removes the candidates that cannot stand. Returns false at a dead end. */
  abstract boolean narrow(Candidates candidates);

  /** Roughly how many cells one run visits. */
  int cost() {
    return cells.length;
  }
}
