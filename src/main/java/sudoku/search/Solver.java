package sudoku.search;

import java.util.List;

/**
 * Answers questions about puzzles under one set of rules. A puzzle is its values in reading order,
 * with 0 for an empty cell. Both methods may throw {@link OutOfBudget}.
 */
public interface Solver {
  /** The {@link Digits} that each cell can hold as far as deduction shows; no sets at a dead end. */
  int[] deduce(int[] puzzle);

  /** Up to {@code wanted} different solutions, in a new list; fewer only if there are no more. */
  List<int[]> solve(int[] puzzle, int wanted);
}
