package sudoku.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import sudoku.core.Advice.Given;
import sudoku.core.Analysis.Solutions;
import sudoku.search.Solver;

/**
 * Works out {@link Advice}: it makes each change of one given, and counts the solutions. If the
 * budget runs out, the next call goes on with the cells that are left.
 */
final class Adviser {
  private final Grid puzzle;
  private final Solutions solutions;

  /** Where new givens come from: a solution if there are multiple, and otherwise unused. */
  final Grid source;

  private final BitSet untried = new BitSet();
  private final List<Cell> suspects = new ArrayList<>();
  private final List<Given> settling = new ArrayList<>();
  private final List<Cell> spares = new ArrayList<>();

  Adviser(Grid puzzle, Solutions solutions, Grid source) {
    this.puzzle = puzzle;
    this.solutions = solutions;
    this.source = source;
    boolean addsGivens = solutions == Solutions.MULTIPLE;
    for (int cell = 0; cell < puzzle.values.length; cell++) {
      untried.set(cell, addsGivens == (puzzle.at(cell) == Grid.EMPTY));
    }
  }

  void tryTheRest(Solver solver) {
    for (int cell = untried.nextSetBit(0); cell >= 0; cell = untried.nextSetBit(cell)) {
      if (solutions == Solutions.MULTIPLE) tryAdding(cell, solver);
      else tryRemoving(cell, solver);
      untried.clear(cell);
    }
  }

  Advice advice() {
    return new Advice(solutions, suspects, settling, spares, untried.isEmpty());
  }

  private void tryRemoving(int cell, Solver solver) {
    int[] without = puzzle.withAt(cell, Grid.EMPTY).values;
    if (solutions == Solutions.NONE) {
      if (!solver.solve(without, 1).isEmpty()) suspects.add(Cell.at(cell, puzzle.size()));
    } else if (solver.solve(without, 2).size() == 1) {
      spares.add(Cell.at(cell, puzzle.size()));
    }
  }

  private void tryAdding(int cell, Solver solver) {
    List<int[]> found = solver.solve(puzzle.withAt(cell, source.at(cell)).values, 2);
    if (found.size() == 1) settling.add(new Given(Cell.at(cell, puzzle.size()), source.at(cell)));
    for (int[] solution : found) ruleOutSharedDigits(new Grid(puzzle.size(), solution));
  }

  /** A digit that the source shares with another solution cannot tell the two apart. */
  private void ruleOutSharedDigits(Grid solution) {
    if (solution.equals(source)) return;
    for (int cell = 0; cell < puzzle.values.length; cell++) {
      if (solution.at(cell) == source.at(cell)) untried.clear(cell);
    }
  }
}
