package sudoku.core;

import java.util.ArrayList;
import java.util.List;
import sudoku.core.Progress.Outlook;
import sudoku.search.OutOfBudget;
import sudoku.search.Solver;

/**
 * Finds the digits of a grid that stand in no solution of its puzzle. It marks each as soon as it is
 * proven, cheapest first, in case the budget runs out. A search with a suspect digit in place is
 * cheaper than one of the bare puzzle, and any solution that it finds clears other suspects too.
 */
final class MistakeFinder {
  /** After so many searches it pays to ask whether the solution is unique, which decides the rest. */
  private static final int SUSPECTS_TESTED_ALONE = 3;

  private final Grid grid;
  private final Grid puzzle;
  private final boolean[] mistakes;
  private final List<int[]> solutions = new ArrayList<>();
  private Outlook outlook;

  MistakeFinder(Grid grid, Grid puzzle, boolean broken) {
    this.grid = grid;
    this.puzzle = puzzle;
    mistakes = new boolean[grid.values.length];
    outlook = broken ? Outlook.UNSOLVABLE : Outlook.UNKNOWN;
  }

  Progress find(Solvers solvers) {
    for (int cell = 0; cell < mistakes.length; cell++) {
      boolean changesGiven = puzzle.at(cell) != Grid.EMPTY && puzzle.at(cell) != grid.at(cell);
      mistakes[cell] = grid.at(cell) != Grid.EMPTY && (changesGiven || !grid.isFilled(cell));
    }
    try {
      Solver solver = solvers.fastest();
      if (outlook == Outlook.UNKNOWN) {
        outlook = solver.solve(grid.values, 1).isEmpty() ? Outlook.UNSOLVABLE : Outlook.SOLVABLE;
      }
      if (outlook == Outlook.UNSOLVABLE) markMistakes(solver);
      return progress(true);
    } catch (OutOfBudget e) {
      return progress(false);
    }
  }

  private void markMistakes(Solver solver) {
    int[] possible = solver.deduce(puzzle.values);
    if (possible.length == 0) throw new UnsolvablePuzzleException();
    List<Integer> suspects = new ArrayList<>();
    for (int cell = 0; cell < mistakes.length; cell++) {
      if (grid.at(cell) == Grid.EMPTY || grid.at(cell) == puzzle.at(cell)) continue;
      if ((possible[cell] & grid.digitAt(cell)) == 0) mistakes[cell] = true;
      else suspects.add(cell);
    }
    boolean unique = false;
    int tested = 0;
    for (int cell : suspects) {
      if (isCleared(cell)) continue;
      if (tested++ == SUSPECTS_TESTED_ALONE) unique = solvePuzzle(solver, 2) == 1;
      mistakes[cell] = !isCleared(cell) && (unique || isRefuted(cell, solver));
    }
    if (solutions.isEmpty()) solvePuzzle(solver, 1);
  }

  private boolean isCleared(int cell) {
    for (int[] solution : solutions) {
      if (solution[cell] == grid.at(cell)) return true;
    }
    return false;
  }

  /** If this is the player's only digit, the grid's dead end has already proven it wrong. */
  private boolean isRefuted(int cell, Solver solver) {
    Grid trial = puzzle.with(cell, grid.at(cell));
    return trial.equals(grid) || !solutions.addAll(solver.solve(trial.values, 1));
  }

  private int solvePuzzle(Solver solver, int wanted) {
    List<int[]> found = solver.solve(puzzle.values, wanted);
    if (found.isEmpty()) throw new UnsolvablePuzzleException();
    solutions.addAll(found);
    return found.size();
  }

  private Progress progress(boolean complete) {
    List<Cell> cells = new ArrayList<>();
    for (int cell = 0; cell < mistakes.length; cell++) {
      if (mistakes[cell]) cells.add(Cell.at(cell, grid.size()));
    }
    return new Progress(outlook, cells, complete);
  }
}
