package sudoku.core;

import java.util.List;

/**
 * The judgement of a grid.
 *
 * @param violations by rule, then by index, then by digit; range and given violations by cell
 * @param emptyCells how many cells are empty
 * @param checked the rules that were applied, in the same order
 */
public record Verdict(List<Violation> violations, int emptyCells, List<Rule> checked) {
  /** Where a grid stands. */
  public enum Status {
    SOLVED,
    INCOMPLETE,
    BROKEN
  }

  public Verdict {
    violations = List.copyOf(violations);
    checked = List.copyOf(checked);
  }

  public Status status() {
    if (!violations.isEmpty()) return Status.BROKEN;
    return emptyCells == 0 ? Status.SOLVED : Status.INCOMPLETE;
  }

  /** Whether the grid is a correct solution. */
  public boolean valid() {
    return status() == Status.SOLVED;
  }
}
