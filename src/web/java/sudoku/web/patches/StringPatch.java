package sudoku.web.patches;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** For {@link String}. */
public final class StringPatch {
  private StringPatch() {}

  public static Stream<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = start;
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') end++;
      lines.add(text.substring(start, end));
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines.stream();
  }

  /** TeaVM's knows no whitespace but the space. */
  public static boolean isBlank(String text) {
    return stripLeading(text).isEmpty();
  }

  /** TeaVM's strips what JavaScript calls whitespace, such as a no-break space. So do the next two. */
  public static String strip(String text) {
    return stripTrailing(stripLeading(text));
  }

  public static String stripLeading(String text) {
    int start = 0;
    while (start < text.length() && Character.isWhitespace(text.charAt(start))) start++;
    return text.substring(start);
  }

  public static String stripTrailing(String text) {
    int end = text.length();
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) end--;
    return text.substring(0, end);
  }

  /** TeaVM's compares only the lower cases, and so tells ı from i. */
  public static boolean equalsIgnoreCase(String text, @Nullable String other) {
    if (other == null || other.length() != text.length()) return false;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) != other.charAt(i) && folded(text.charAt(i)) != folded(other.charAt(i)))
        return false;
    }
    return true;
  }

  private static char folded(char letter) {
    return Character.toLowerCase(Character.toUpperCase(letter));
  }

  /** The judge names no locale but the root, which is all that JavaScript's plain method knows. */
  @SuppressWarnings("StringCaseLocaleUsage")
  public static String toLowerCase(String text, Locale root) {
    return text.toLowerCase();
  }

  @SuppressWarnings("StringCaseLocaleUsage")
  public static String toUpperCase(String text, Locale root) {
    return text.toUpperCase();
  }

  /**
   * Knows %s, %c, %d, %x and %X, with a width that zeros fill, and throws on all else. TeaVM's own
   * brings the world's currencies with it, which is a sixth of the judge's size.
   */
  public static String format(String format, Object[] arguments) {
    StringBuilder text = new StringBuilder();
    int used = 0;
    int copied = 0;
    for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', copied)) {
      int letter = at + 1;
      if (format.charAt(letter) == '0') {
        while (Character.isDigit(format.charAt(letter))) letter++;
      }
      int width = Integer.parseInt("0" + format.substring(at + 1, letter));
      String value = convert(format.charAt(letter), arguments[used++]);
      text.append(format, copied, at);
      text.append("0".repeat(Math.max(0, width - value.length()))).append(value);
      copied = letter + 1;
    }
    return text.append(format.substring(copied)).toString();
  }

  public static String format(Locale root, String format, Object[] arguments) {
    return format(format, arguments);
  }

  public static String formatted(String format, Object[] arguments) {
    return format(format, arguments);
  }

  private static String convert(char conversion, Object argument) {
    return switch (conversion) {
      case 's', 'd' -> String.valueOf(argument);
      case 'c' -> argument instanceof Integer code ? Character.toString(code) : argument.toString();
      case 'x' -> Integer.toHexString((Integer) argument);
      case 'X' -> convert('x', argument).toUpperCase(Locale.ROOT);
      default -> throw new UnsupportedOperationException("StringPatch lacks %" + conversion);
    };
  }
}
