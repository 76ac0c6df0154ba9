package sudoku.cli.bank;

import java.util.ArrayList;
import java.util.List;
import sudoku.check.RequestLimits;
import sudoku.json.Json;
import sudoku.json.JsonSpan;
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

  /** Reads the parts of an item into memory, unless they are too large. */
  static List<Json> trees(List<JsonSpan> parts) {
    if (bytes(parts) > LARGEST_ITEM) throw tooLarge("The item");
    List<Json> trees = new ArrayList<>();
    for (JsonSpan part : parts) trees.add(part.tree());
    return trees;
  }

  static long bytes(List<JsonSpan> parts) {
    long bytes = 0;
    for (JsonSpan part : parts) bytes += part.length();
    return bytes;
  }

  /** Takes the subject of the sentence, such as "The line". */
  static Problem tooLarge(String what) {
    return new Problem(
        Problem.Code.TOO_LARGE, what + " is too large for Java's memory. Split it, or raise -Xmx.");
  }
}
