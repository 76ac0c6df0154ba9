package sudoku.core;

import java.util.List;
import sudoku.search.ModelBuilder;

/**
 * One rule, placed on a grid. It finds what a grid breaks, and it describes itself to the search.
 * The two share no logic, so that tests can hold each against the other.
 */
abstract class Constraint {
  final Rule rule;

  /** Which one of its kind it is, as a violation gives that. */
  final int index;

  /** Positions in reading order. */
  final int[] cells;

  Constraint(Rule rule, int index, int[] cells) {
    this.rule = rule;
    this.index = index;
    this.cells = cells;
  }

  /** Adds the violations. A value outside 1..N counts as no digit. */
  abstract void check(Grid grid, Rules rules, List<Violation> found);

  abstract void tell(ModelBuilder model, Rules rules);
}
