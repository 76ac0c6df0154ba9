package sudoku.web.jdk.util;

/** Stands in for {@link java.util.HexFormat}. */
public final class THexFormat {
  private THexFormat() {}

  public static boolean isHexDigit(int character) {
    return "0123456789abcdefABCDEF".indexOf(character) >= 0;
  }

  public static int fromHexDigits(CharSequence text, int from, int to) {
    return Integer.parseInt(text.subSequence(from, to).toString(), 16);
  }
}
