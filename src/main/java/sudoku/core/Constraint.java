package sudoku.core;

import java.util.Arrays;
import java.util.List;
import sudoku.search.ModelBuilder;

/**
 * One rule, placed on a grid. It finds what a grid breaks, and it describes itself to the search.
 * The two use different algorithms, so tests hold each against the other. But they share the rule's
 * cells, its values and any relation between pairs of digits, and a slip there misleads both alike.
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

  /** Describes this in the model's building blocks. */
  abstract void tell(ModelBuilder model, Rules rules);

  /** Whether two lists have the same rules, with the same indexes, on the same cells. */
  static boolean samePlaces(Constraint[] first, Constraint[] second) {
    if (first.length != second.length) return false;
    for (int i = 0; i < first.length; i++) {
      Constraint one = first[i];
      Constraint other = second[i];
      if (one.rule != other.rule || one.index != other.index) return false;
      if (!Arrays.equals(one.cells, other.cells)) return false;
    }
    return true;
  }
}
