package sudoku.cli.terminal;

/** Ends the whole command with status 2, as a bad option or lost output does. */
public final class Stop extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What to tell the user; "" if nothing. */
  public final String why;

  public Stop(String why) {
    super(why);
    this.why = why;
  }
}
