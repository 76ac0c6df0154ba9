package sudoku.cli.duplicates;

/** When one puzzle counts as a duplicate of another. */
public enum Sameness {
  /** It has the same givens in the same cells, and rules that mean the same. */
  EXACT,
  /** It may also be a classic puzzle with its digits relabelled or its lines shuffled. */
  EVEN_IN_DISGUISE
}
