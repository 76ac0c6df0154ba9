package sudoku.text.common;

/**
 * The limits that keep reading linear in time and bounded in memory. A weight is roughly the bytes
 * that some lines take while they are held.
 */
public final class TextLimits {
  /** No grid needs a longer line, so one is not looked into unless it is XML or a link. */
  public static final int LONGEST_LINE = 50_000;

  /** Reading stops once this many lines, not counting empty ones, have belonged to no grid. */
  public static final int USELESS_LINES = 50_000;

  /** With more unreadable lines than this, a block of rows is one error and not one for each. */
  public static final int UNREADABLE_ROWS = 1_000;

  /** A heavier block of rows is judged in parts. A body that the API accepts stays under it. */
  public static final int BLOCK_WEIGHT = 44_000_000;

  /** The same where one grid is expected, which needs far less. */
  public static final int BLOCK_WEIGHT_FOR_ONE = 4_000_000;

  /** How many records decide a bank's columns: all that a batch of the API can have. */
  public static final int LOOKAHEAD_RECORDS = 10_000;

  /** Fewer decide if they are heavier than this. Records of 9×9 with their keys are not. */
  public static final int LOOKAHEAD_WEIGHT = 20_000_000;

  /** How far ahead the rest is read, such as titles that wait for the item below them. */
  public static final int SHORT_LOOKAHEAD_WEIGHT = 500_000;

  /** How much of a bank shows what its ids and ratings look like. */
  public static final int SAMPLED_RECORDS = 200;

  public static final int SAMPLED_COLUMNS = 50;

  private TextLimits() {}
}
