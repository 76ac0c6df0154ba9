package sudoku.web.patches;

/** For {@link Character}. */
public final class CharacterPatch {
  private static final int FULL_WIDTH_A = 0xFF21;
  private static final int FULL_WIDTH_Z = 0xFF5A;

  private CharacterPatch() {}

  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }

  /** TeaVM's knows decimal digits, but not ⑤ or ². */
  public static int getNumericValue(int codePoint) {
    if (codePoint >= '0' && codePoint <= '9') return codePoint - '0';
    int[] runs = Numerals.RUNS;
    for (int i = 0; i < runs.length && runs[i] <= codePoint; i += 3) {
      if (codePoint < runs[i] + runs[i + 1]) return runs[i + 2] + codePoint - runs[i];
    }
    return -1;
  }

  /** TeaVM's takes whatever has a numeric value for a digit. */
  @SuppressWarnings("CharacterGetNumericValue")
  public static int digit(int codePoint, int radix) {
    boolean isDigit = codePoint < 128
        || (codePoint >= FULL_WIDTH_A && codePoint <= FULL_WIDTH_Z)
        || Character.isDigit(codePoint);
    int value = isDigit ? getNumericValue(codePoint) : -1;
    return value < radix ? value : -1;
  }
}
