package sudoku.api;

/** What one request may ask of the service, beyond the bounds on what a request may hold. */
public final class Limits {
  public static final int BODY_BYTES = 2 << 20;

  static final int BATCH_ITEMS = 10_000;

  /** The links of a request may unpack to as much as its body may hold. */
  static final int LINK_CHARACTERS = BODY_BYTES;

  /** Counted after the escaping that a Lambda reply adds; Lambda itself takes 6 MB. */
  static final int BATCH_ANSWER_BYTES = 5_000_000;

  /** Counted the same way. Units, cages and givens stay under it, whatever they break. */
  static final int ANSWER_BYTES = 1_500_000;

  static final long SEARCH_MILLIS = 1_000;
  static final long BATCH_SEARCH_MILLIS = 5_000;

  /** For judging a batch's items after its searches. Only huge shared rules come near it. */
  static final long BATCH_JUDGING_MILLIS = 3_000;

  /** Of the time that Lambda has left, this much is kept for writing the answer. */
  static final long RESERVE_MILLIS = 1_500;

  private Limits() {}
}
