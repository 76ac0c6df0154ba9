package sudoku.links;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import sudoku.links.data.LzString;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/**
 * Recognises and opens links. A few hundred characters can unpack to the limit, so the links that one
 * object opens also share an allowance.
 */
public final class Links {
  /** Whether a stripped line is a link to a puzzle, in a format that we read or in another. */
  public static final Predicate<String> IS_LINK = new Predicate<>() {
    @Override
    public boolean test(String line) {
      return mayHoldOne(line) && Address.isLink(line);
    }
  };

  private static final int MOST_CHARACTERS = 256 << 10;

  private final long allowance;
  private final AtomicLong unpacked = new AtomicLong();

  /** Takes how many characters all its links may unpack to. */
  public Links(long allowance) {
    this.allowance = allowance;
  }

  /** A quick test, which spares an ordinary grid the loading of regular expressions. */
  public static boolean mayHoldOne(String text) {
    return text.length() > 8
        && (text.indexOf('/') >= 0 || text.contains("N4Ig") || text.contains("fpuz"));
  }

  /** Opens a line that is a link, or throws a {@link Problem} with no pointer. */
  public Link open(String link) {
    String data = Address.data(link);
    if (unpacked.get() >= allowance) {
      throw new Problem(
          Code.TOO_LARGE,
          "The links before this one already unpack to " + (allowance >> 20)
              + " MB. Send fewer at a time.");
    }
    LzString text = new LzString(data, MOST_CHARACTERS);
    try {
      return Link.of(Formats.read(text.unpack()));
    } finally {
      unpacked.addAndGet(text.length());
    }
  }
}
