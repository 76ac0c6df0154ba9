package sudoku.api;

/** What one request may ask of the service. */
public final class Limits {
  public static final int BODY_BYTES = 2 << 20;

  static final int JSON_DEPTH = 16;
  static final int BATCH_ITEMS = 10_000;

  /** Counted after the escaping that a Lambda reply adds; Lambda itself takes 6 MB. */
  static final int ANSWER_BYTES = 5_000_000;

  static final int EXTRA_REGIONS = 100;
  static final int LABEL_LENGTH = 32;
  static final long SEARCH_MILLIS = 1_000;
  static final long BATCH_SEARCH_MILLIS = 5_000;

  /** Of the time that Lambda has left, this much is kept for writing the answer. */
  static final long RESERVE_MILLIS = 1_500;

  private Limits() {}
}
