package sudoku.web.patches;

import java.util.StringJoiner;
import java.util.stream.Stream;

/** The characters that have a numeric value, as the JDK that builds the package knows them. */
public final class Numerals {
  /** For each run of characters that count up: its first code point, its length and its first value. */
  static final int[] RUNS =
      Stream.of(table().split(",", -1)).mapToInt(Integer::parseInt).toArray();

  private Numerals() {}

  /** The compiler calls this, and puts the result in its place. */
  @SuppressWarnings("CharacterGetNumericValue")
  public static String table() {
    StringJoiner runs = new StringJoiner(",");
    for (int first = 0, length; first <= Character.MAX_CODE_POINT; first += length) {
      int value = Character.getNumericValue(first);
      length = 1;
      if (value < 0) continue;
      while (Character.getNumericValue(first + length) == value + length) length++;
      runs.add(first + "," + length + "," + value);
    }
    return runs.toString();
  }
}
