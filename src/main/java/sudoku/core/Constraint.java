package sudoku.core;

import java.util.ArrayList;
import java.util.List;

/**
 * A deduction that the search applies to some cells, beyond "no digit repeats in a unit". It may
 * remove only digits that stand in no solution, and it must fail on filled cells that break it.
 */
abstract class Constraint {
  final int[] cells;

  Constraint(int[] cells) {
    this.cells = cells;
  }

  /** Removes the candidates that cannot stand. Returns false at a dead end. */
  abstract boolean narrow(Candidates candidates);

  /** Every deduction that these rules allow. */
  static List<Constraint> of(Rules rules) {
    List<Constraint> constraints = new ArrayList<>();
    for (Unit unit : rules.units()) {
      if (unit.cells.length == rules.size()) constraints.add(new EveryDigit(unit.cells));
      if (unit.sum != Unit.NO_SUM) constraints.add(CageSum.of(unit.cells, unit.sum, rules.size()));
    }
    constraints.addAll(ImpliedSums.of(rules));
    return constraints;
  }
}
