package sudoku.cli.terminal;

/** The exit statuses, from the best to the worst. The command ends with the worst that it met. */
public enum ExitStatus {
  WELL(0),
  FALLS_SHORT(1),
  NOT_CHECKED(2);

  public final int code;

  ExitStatus(int code) {
    this.code = code;
  }
}
