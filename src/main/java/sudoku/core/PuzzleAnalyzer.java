package sudoku.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import sudoku.core.Progress.Outlook;

/**
 * Answers the questions that need a search. When the budget runs out the answer says so; it is
 * never a guess. Grids whose size is not that of the rules throw {@link IllegalArgumentException}.
 */
public final class PuzzleAnalyzer {
  private PuzzleAnalyzer() {}

  /** Finds out whether a puzzle has no solution, one, or more. */
  public static Analysis analyze(Grid puzzle, Rules rules, Budget budget) {
    rules.checkFits(puzzle);
    try {
      return new Analysis(new Search(rules, budget).solve(puzzle, 2), true);
    } catch (OutOfBudget e) {
      return new Analysis(List.of(), false);
    }
  }

  /**
   * Finds the player's wrong digits, even those that repeat nothing yet.
   *
   * @throws UnsolvablePuzzleException if the puzzle is found to have no solution
   */
  public static Progress findMistakes(Grid grid, Grid puzzle, Rules rules, Budget budget) {
    boolean broken = !SudokuValidator.validate(grid, puzzle, rules).violations().isEmpty();
    Search search = new Search(rules, budget);
    try {
      if (!broken && !search.solve(grid, 1).isEmpty()) {
        return new Progress(Outlook.SOLVABLE, List.of(), true);
      }
    } catch (OutOfBudget e) {
      return new Progress(Outlook.UNKNOWN, List.of(), false);
    }
    BitSet mistakes = new BitSet();
    boolean complete = true;
    try {
      markMistakes(grid, puzzle, search, mistakes);
    } catch (OutOfBudget e) {
      complete = false;
    }
    List<Cell> cells =
        mistakes.stream().mapToObj(cell -> Cell.at(cell, grid.size())).toList();
    return new Progress(Outlook.UNSOLVABLE, cells, complete);
  }

  /** Marks each mistake as soon as it is proven, cheapest first, in case the budget runs out. */
  private static void markMistakes(Grid grid, Grid puzzle, Search search, BitSet mistakes)
      throws OutOfBudget {
    int[] possible = search.deduce(puzzle).orElseThrow(UnsolvablePuzzleException::new);
    List<Integer> suspects = new ArrayList<>();
    for (int cell = 0; cell < possible.length; cell++) {
      if ((possible[cell] & grid.digitAt(cell)) != 0) suspects.add(cell);
      else if (grid.at(cell) != Grid.EMPTY) mistakes.set(cell);
    }
    List<Grid> solutions = search.solve(puzzle, 2);
    if (solutions.isEmpty()) throw new UnsolvablePuzzleException();
    boolean unique = solutions.size() == 1;
    for (int cell : suspects) {
      if (solutions.stream().anyMatch(solution -> solution.at(cell) == grid.at(cell))) continue;
      if (unique || !solutions.addAll(search.solve(puzzle.with(cell, grid.at(cell)), 1))) {
        mistakes.set(cell);
      }
    }
  }
}
