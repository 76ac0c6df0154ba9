package sudoku.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Depth-first search for solutions: deduce all that follows, then try one digit in one cell, then
 * go on without it. At a dead end the cells that failed gain weight, as do those filled on the way
 * there. Heavy cells are tried first, which keeps the search at the part of the grid in trouble.
 */
final class Search {
  private static final int STEPS_BETWEEN_BUDGET_CHECKS = 1000;

  private final int size;
  private final Budget budget;
  private final Constraint[] constraints;

  /** For each cell, the cells of each unit that it is in. */
  private final int[][][] unitsOf;

  private final int[] weights;
  private final Candidates candidates;
  private int steps;

  Search(Rules rules, Budget budget) {
    this.budget = budget;
    size = rules.size();
    constraints = Constraint.of(rules).toArray(new Constraint[0]);
    candidates = new Candidates(size * size);
    weights = new int[size * size];
    Arrays.fill(weights, 1);
    int[] counts = new int[size * size];
    for (Unit unit : rules.units()) {
      for (int cell : unit.cells) counts[cell]++;
    }
    unitsOf = new int[size * size][][];
    for (int cell = 0; cell < counts.length; cell++) unitsOf[cell] = new int[counts[cell]][];
    for (Unit unit : rules.units()) {
      for (int cell : unit.cells) unitsOf[cell][--counts[cell]] = unit.cells;
    }
  }

  /** The digits that each cell can hold as far as deduction shows; nothing at a dead end. */
  Optional<int[]> deduce(Grid puzzle) throws OutOfBudget {
    int[] sets = new int[size * size];
    Arrays.fill(sets, Digits.upTo(size));
    candidates.moveTo(sets);
    for (int cell = 0; cell < sets.length; cell++) {
      if (puzzle.at(cell) != Grid.EMPTY && !candidates.keep(cell, puzzle.digitAt(cell))) {
        return Optional.empty();
      }
    }
    return propagate() ? Optional.of(sets) : Optional.empty();
  }

  /** Up to {@code wanted} different solutions, in a new list; fewer only if there are no more. */
  List<Grid> solve(Grid puzzle, int wanted) throws OutOfBudget {
    List<Grid> found = new ArrayList<>();
    Optional<int[]> start = deduce(puzzle);
    if (start.isPresent()) explore(start.get(), wanted, found);
    return found;
  }

  private void explore(int[] sets, int wanted, List<Grid> found) throws OutOfBudget {
    for (int cell = tightestCell(sets); cell >= 0; cell = tightestCell(sets)) {
      int digit = Integer.lowestOneBit(sets[cell]);
      int[] trial = sets.clone();
      if (assume(trial, cell, digit)) explore(trial, wanted, found);
      if (found.size() == wanted || !assume(sets, cell, ~digit)) return;
    }
    found.add(new Grid(size, Arrays.stream(sets).map(Digits::lowest).toArray()));
  }

  private boolean assume(int[] sets, int cell, int digits) throws OutOfBudget {
    candidates.moveTo(sets);
    return candidates.keep(cell, digits) && propagate();
  }

  /** Goes round the constraints until a whole round changes nothing. False at a dead end. */
  private boolean propagate() throws OutOfBudget {
    int next = 0;
    for (int quiet = 0; quiet < constraints.length; ) {
      for (int cell = candidates.nextFilled(); cell >= 0; cell = candidates.nextFilled()) {
        for (int[] unit : unitsOf[cell]) {
          if (!candidates.exclude(unit, cell)) return blame(unit);
        }
      }
      if (++steps == STEPS_BETWEEN_BUDGET_CHECKS) {
        steps = 0;
        if (budget.isSpent()) throw new OutOfBudget();
      }
      int before = candidates.changes();
      if (!constraints[next].narrow(candidates)) return blame(constraints[next].cells);
      quiet = candidates.changes() == before ? quiet + 1 : 0;
      if (++next == constraints.length) next = 0;
    }
    return true;
  }

  private boolean blame(int[] cells) {
    for (int cell : cells) weights[cell]++;
    candidates.tallyFilled(weights);
    return false;
  }

  /** The open cell with the fewest candidates for its weight, or -1 if all are filled. */
  private int tightestCell(int[] sets) {
    int best = -1;
    long bestCount = 1;
    long bestWeight = 0;
    for (int cell = 0; cell < sets.length; cell++) {
      boolean tooLight = 2 * bestWeight >= bestCount * weights[cell];
      if (tooLight || Digits.isSingle(sets[cell])) continue;
      int count = Integer.bitCount(sets[cell]);
      if (count * bestWeight < bestCount * weights[cell]) {
        best = cell;
        bestCount = count;
        bestWeight = weights[cell];
      }
    }
    return best;
  }
}
