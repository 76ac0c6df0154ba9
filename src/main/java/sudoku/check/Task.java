package sudoku.check;

/** What is asked of a request. */
public enum Task {
  VALIDATE,
  ANALYZE
}
