package sudoku.core;

/** Cells that must hold different digits, and perhaps add up to a sum. */
final class Unit {
  static final int NO_SUM = 0;

  final Rule rule;
  final int index;

  /** Positions in reading order, ascending. */
  final int[] cells;

  final int sum;

  Unit(Rule rule, int index, int[] cells, int sum) {
    this.rule = rule;
    this.index = index;
    this.cells = cells;
    this.sum = sum;
  }
}
