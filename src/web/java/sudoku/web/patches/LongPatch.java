package sudoku.web.patches;

/** For {@link Long}. */
public final class LongPatch {
  private LongPatch() {}

  /** What TeaVM's {@code parseLong} calls. */
  public static int decodeDigit(char character) {
    return IntegerPatch.decodeDigit(character);
  }
}
