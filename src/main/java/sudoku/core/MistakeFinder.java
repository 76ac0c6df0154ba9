package sudoku.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.core.Progress.Outlook;
import sudoku.search.Solver;

/**
 * Finds the player's digits that no solution of the puzzle has. It marks each as soon as it is
 * proven, cheapest first, in case the budget runs out; the next call then goes on with the rest. A
 * search with a suspect digit in place is cheaper than one of the bare puzzle, and any solution that
 * it finds clears other suspects too.
 */
final class MistakeFinder {
  /** After so many searches it pays to ask whether the solution is unique, which decides the rest. */
  private static final int SUSPECTS_TESTED_ALONE = 3;

  final Grid grid;

  private final Grid puzzle;
  private final boolean[] mistakes;
  private final List<int[]> solutions = new ArrayList<>();
  private Outlook outlook;

  /** The cells that only a search can decide, and none has yet. Null until deduction has run. */
  private @Nullable List<Integer> suspects;

  private int suspectsTested;

  /** How many solutions the puzzle has, up to 2; or 0 until they are counted. */
  private int solutionCount;

  MistakeFinder(Grid grid, Grid puzzle, Rules rules) {
    this.grid = grid;
    this.puzzle = puzzle;
    boolean broken = !SudokuValidator.validate(grid, puzzle, rules).violations().isEmpty();
    outlook = broken ? Outlook.UNSOLVABLE : Outlook.UNKNOWN;
    mistakes = new boolean[grid.values.length];
    for (int cell = 0; cell < mistakes.length; cell++) {
      boolean changesGiven = puzzle.at(cell) != Grid.EMPTY && puzzle.at(cell) != grid.at(cell);
      mistakes[cell] = grid.at(cell) != Grid.EMPTY && (changesGiven || !grid.isFilled(cell));
    }
  }

  void decideTheRest(Solver solver) {
    if (outlook == Outlook.UNKNOWN) {
      outlook = solver.solve(grid.values, 1).isEmpty() ? Outlook.UNSOLVABLE : Outlook.SOLVABLE;
    }
    if (outlook == Outlook.SOLVABLE) return;
    if (suspects == null) suspects = suspectsAfterDeduction(solver);
    for (; !suspects.isEmpty(); suspects.remove(0)) decide(suspects.get(0), solver);
    if (solutions.isEmpty()) solvePuzzle(solver, 1);
  }

  /** Marks the digits that deduction rules out, and returns the cells of the player's others. */
  private List<Integer> suspectsAfterDeduction(Solver solver) {
    int[] possible = solver.deduce(puzzle.values);
    if (possible.length == 0) throw new UnsolvablePuzzleException();
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < mistakes.length; cell++) {
      if (grid.at(cell) == Grid.EMPTY || grid.at(cell) == puzzle.at(cell)) continue;
      if ((possible[cell] & grid.digitAt(cell)) == 0) mistakes[cell] = true;
      else cells.add(cell);
    }
    return cells;
  }

  private void decide(int cell, Solver solver) {
    if (isCleared(cell)) return;
    if (suspectsTested == SUSPECTS_TESTED_ALONE && solutionCount == 0) {
      solutionCount = solvePuzzle(solver, 2);
    }
    mistakes[cell] = !isCleared(cell) && (solutionCount == 1 || isRefuted(cell, solver));
    suspectsTested++;
  }

  private boolean isCleared(int cell) {
    for (int[] solution : solutions) {
      if (solution[cell] == grid.at(cell)) return true;
    }
    return false;
  }

  /** If this is the player's only digit, the grid's dead end has already proven it wrong. */
  private boolean isRefuted(int cell, Solver solver) {
    Grid trial = puzzle.withAt(cell, grid.at(cell));
    return trial.equals(grid) || !solutions.addAll(solver.solve(trial.values, 1));
  }

  private int solvePuzzle(Solver solver, int wanted) {
    List<int[]> found = solver.solve(puzzle.values, wanted);
    if (found.isEmpty()) throw new UnsolvablePuzzleException();
    solutions.addAll(found);
    return found.size();
  }

  Progress progress(boolean complete) {
    List<Cell> cells = new ArrayList<>();
    for (int cell = 0; cell < mistakes.length; cell++) {
      if (mistakes[cell]) cells.add(Cell.at(cell, grid.size()));
    }
    return new Progress(outlook, cells, complete);
  }
}
