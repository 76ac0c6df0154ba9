package sudoku.links.data;

import java.util.ArrayList;
import java.util.List;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/**
 * Unpacks the base64 form of lz-string, which is LZW over UTF-16 units. Each character holds six bits,
 * high bit first, and codes are put together from those low bit first. Codes 0 and 1 announce a
 * literal of 8 or 16 bits, 2 is the end, and the others are entries of a dictionary that grows.
 *
 * <p>Every entry has already been output, so it is kept as a stretch of the output.
 */
public final class LzString {
  static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  static final int END = 2;
  static final int FIRST_ENTRY = 3;

  private record Phrase(int start, int length) {}

  private final String data;
  private final int limit;
  private final List<Phrase> entries = new ArrayList<>();
  private final StringBuilder output = new StringBuilder();
  private int position;
  private int character;
  private int bitsLeft;

  /** Output can grow with the square of the input, so it is refused as soon as it passes the limit. */
  public LzString(String data, int limit) {
    this.data = data;
    this.limit = limit;
  }

  public String unpack() {
    Phrase previous = null;
    for (int code = read(2); code != END; code = read(codeWidth(entries.size()))) {
      int start = output.length();
      if (code < END) {
        output.append((char) read(code == 0 ? 8 : 16));
        entries.add(new Phrase(start, 1));
      }
      // This entry ends with the first unit of the output to come, which may be its own.
      if (previous != null) entries.add(new Phrase(previous.start, previous.length + 1));
      if (code > END) copy(code - FIRST_ENTRY);
      if (output.length() > limit) {
        throw new Problem(
            Code.TOO_LARGE,
            "The link unpacks to more than " + (limit >> 10)
                + " KB, far more than any puzzle needs.");
      }
      previous = new Phrase(start, output.length() - start);
    }
    if (data.indexOf("N4Ig", position) >= 0)
      throw Refusals.damaged("another follows it on its line");
    return output.toString();
  }

  /** How much has been unpacked. */
  public int length() {
    return output.length();
  }

  /** Codes are wide enough for the entry that the next one will add. */
  static int codeWidth(int entries) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(FIRST_ENTRY + entries);
  }

  private void copy(int index) {
    if (index >= entries.size()) throw Refusals.damaged("its data cannot be unpacked");
    Phrase entry = entries.get(index);
    for (int i = 0; i < entry.length; i++) output.append(output.charAt(entry.start + i));
  }

  /** The form for URLs, which Sudoku Maker uses, has "-" in place of "/". */
  private static int sixBits(char written) {
    return ALPHABET.indexOf(written == '-' ? '/' : written);
  }

  private int read(int width) {
    int code = 0;
    for (int bit = 0; bit < width; bit++) {
      if (bitsLeft == 0) {
        character = position < data.length() ? sixBits(data.charAt(position++)) : -1;
        if (character < 0) throw Refusals.damaged("its data ends too soon");
        bitsLeft = 6;
      }
      code |= ((character >> --bitsLeft) & 1) << bit;
    }
    return code;
  }
}
