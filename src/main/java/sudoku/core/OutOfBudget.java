package sudoku.core;

/** Unwinds a search. It is an exception so that giving up can never be taken for a dead end. */
final class OutOfBudget extends Exception {
  private static final long serialVersionUID = 1L;

  OutOfBudget() {
    super("The search ran out of budget.", null, false, false);
  }
}
