package sudoku.core;

/** A player's grid was held against a puzzle that has no solution. */
public final class UnsolvablePuzzleException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  UnsolvablePuzzleException() {
    super("The puzzle has no solution, so no digit can be called a mistake.");
  }
}
