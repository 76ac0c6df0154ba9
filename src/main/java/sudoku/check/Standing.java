package sudoku.check;

/** Where a grid stands once the rules that are not checked are counted too: the API's "status". */
public enum Standing {
  SOLVED,
  INCOMPLETE,
  BROKEN,
  /** It is full and keeps the rules that are checked, and nothing shows that it keeps the others. */
  UNCONFIRMED
}
