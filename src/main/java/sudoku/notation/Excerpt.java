package sudoku.notation;

import java.util.Locale;

/** The one way in which a caller's text gets into a message: short, and with nothing invisible. */
public final class Excerpt {
  public static final int MAX_LENGTH = 40;

  private Excerpt() {}

  /** The start of the text, in quotes. */
  public static String of(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      String next = visible(text.codePointAt(i));
      if (shown.length() + next.length() > MAX_LENGTH) return "\"" + shown + "…\"";
      shown.append(next);
    }
    return "\"" + shown + "\"";
  }

  private static String visible(int character) {
    if (character == '\t') return "\\t";
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR -> String.format(Locale.ROOT, "<U+%04X>", character);
      default -> Character.toString(character);
    };
  }
}
