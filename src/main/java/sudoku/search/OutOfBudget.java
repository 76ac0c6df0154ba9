package sudoku.search;

/** Unwinds a search. It is an exception so that giving up can never be taken for a dead end. */
public final class OutOfBudget extends RuntimeException {
  private static final long serialVersionUID = 1L;

  OutOfBudget() {
    super("The search ran out of budget.", null, false, false);
  }
}
