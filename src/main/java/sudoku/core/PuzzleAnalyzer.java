package sudoku.core;

import java.util.ArrayList;
import java.util.List;
import sudoku.search.OutOfBudget;

/**
 * Answers the questions that need a search. When the budget runs out the answer says so; it is
 * never a guess. Grids whose size is not that of the rules throw {@link IllegalArgumentException}.
 */
public final class PuzzleAnalyzer {
  private PuzzleAnalyzer() {}

  /**
   * {@return whether a puzzle has no solution, one, or more}
   *
   * @param puzzle its givens
   * @param rules its rules
   * @param budget when to give up
   */
  public static Analysis analyze(Grid puzzle, Rules rules, Budget budget) {
    rules.checkFits(puzzle);
    try {
      List<Grid> found = new ArrayList<>();
      for (int[] solution : new Solvers(rules, budget).fastest().solve(puzzle.values, 2)) {
        found.add(new Grid(puzzle.size(), solution));
      }
      return new Analysis(found, true);
    } catch (OutOfBudget e) {
      return new Analysis(List.of(), false);
    }
  }

  /**
   * {@return the player's wrong digits, even those that repeat nothing yet}
   *
   * @param grid the givens and the player's digits
   * @param puzzle the givens alone
   * @param rules the puzzle's rules
   * @param budget when to give up
   * @throws UnsolvablePuzzleException if the puzzle is found to have no solution
   */
  public static Progress findMistakes(Grid grid, Grid puzzle, Rules rules, Budget budget) {
    boolean broken = !SudokuValidator.validate(grid, puzzle, rules).violations().isEmpty();
    return new MistakeFinder(grid, puzzle, broken).find(new Solvers(rules, budget));
  }
}
