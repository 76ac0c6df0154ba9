package sudoku.text;

/** Text that is no grid. The message says where, what was found and what to send. */
public final class ReadException extends RuntimeException {
  /** Stands for a row or column that is not known or does not apply. */
  public static final int NOWHERE = -1;

  private static final long serialVersionUID = 1L;

  /** What is wrong. */
  public enum Kind {
    SHAPE,
    CELL
  }

  public final Kind kind;
  public final int row;
  public final int col;

  ReadException(Kind kind, String message, int row, int col) {
    super(message, null, false, false);
    this.kind = kind;
    this.row = row;
    this.col = col;
  }

  static ReadException shape(String message) {
    return new ReadException(Kind.SHAPE, message, NOWHERE, NOWHERE);
  }

  /** The message, which is never null. */
  public String detail() {
    return String.valueOf(getMessage());
  }
}
