package sudoku.notation;

/**
 * Text that is no grid. The message says where, what was found and what was expected. It names no
 * member, route or flag, since the API, the command and the Java reader all show it.
 */
public final class ReadException extends RuntimeException {
  /** Stands for a row or column that is not known or does not apply. */
  public static final int NOWHERE = -1;

  private static final long serialVersionUID = 1L;

  /** What is wrong. */
  public enum Kind {
    SHAPE,
    CELL,
    LINK
  }

  /** What the message suggests besides mending the text. A caller may add how that is done. */
  public enum Remedy {
    NONE,
    SET_SIZE,
    SET_SYMBOLS,
    READ_AS_BATCH
  }

  public final Kind kind;
  public final Remedy remedy;
  public final int row;
  public final int col;

  public ReadException(Kind kind, String message, Remedy remedy, int row, int col) {
    super(message, null, false, false);
    this.kind = kind;
    this.remedy = remedy;
    this.row = row;
    this.col = col;
  }

  /** A wrong shape, in no one row. */
  public static ReadException shape(String message) {
    return shape(message, Remedy.NONE, NOWHERE);
  }

  /** A wrong shape. */
  public static ReadException shape(String message, Remedy remedy, int row) {
    return new ReadException(Kind.SHAPE, message, remedy, row, NOWHERE);
  }

  /** A link or an address that gives no puzzle. */
  public static ReadException link(String message) {
    return new ReadException(Kind.LINK, message, Remedy.NONE, NOWHERE, NOWHERE);
  }

  /** The message, which is never null. */
  public String detail() {
    return String.valueOf(getMessage());
  }
}
