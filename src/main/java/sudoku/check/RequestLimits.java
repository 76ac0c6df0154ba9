package sudoku.check;

/** What one request may ask, in the API and the library. The command has no such limits. */
public final class RequestLimits {
  public static final int BODY_BYTES = 2 << 20;

  public static final int BATCH_ITEMS = 10_000;

  /** In all the strings of a JSON batch. A body full of framed grids with titles has 140,000. */
  public static final int BATCH_LINES = 200_000;

  /** The links of a request may unpack to as much as its body may hold. */
  public static final int LINK_CHARACTERS = BODY_BYTES;

  /** Counted after the escaping that a Lambda reply adds; Lambda itself takes 6 MB. */
  public static final int BATCH_ANSWER_BYTES = 5_000_000;

  /** Counted the same way. Units, cages and givens stay under it, whatever they break. */
  public static final int ANSWER_BYTES = 1_500_000;

  public static final long SEARCH_MILLIS = 1_000;
  public static final long BATCH_SEARCH_MILLIS = 5_000;

  /** For judging a batch's items after its searches. Only huge shared rules come near it. */
  public static final long BATCH_JUDGING_MILLIS = 3_000;

  /** Of the time that Lambda has left, this much is kept for writing the answer. */
  public static final long RESERVE_MILLIS = 1_500;

  private RequestLimits() {}
}
