package sudoku.cli.bank;

import sudoku.check.RequestLimits;
import sudoku.problem.Problem;

/** How much of the input the command holds at once. The figures in brackets are for -Xmx128m. */
public final class MemoryLimits {
  private static final long HEAP = Math.min(Runtime.getRuntime().maxMemory(), 4L << 30);

  /** In characters (10 million). A whole bank in XML may be one line. */
  static final int LONGEST_LINE = (int) (HEAP / 12);

  /** In bytes (2 MiB), for the members of an item that are read, and for an option's file. */
  static final int LARGEST_ITEM = (int) Math.max(RequestLimits.BODY_BYTES, HEAP / 64);

  /** For --duplicates (600,000). Each takes about 120 bytes, and they may have 55% of the heap. */
  public static final long MOST_FINGERPRINTS = Runtime.getRuntime().maxMemory() / 220;

  private MemoryLimits() {}

  /** Takes the subject of the sentence, such as "The line". */
  static Problem tooLarge(String what) {
    return new Problem(
        Problem.Code.TOO_LARGE, what + " is too large for Java's memory. Split it, or raise -Xmx.");
  }
}
