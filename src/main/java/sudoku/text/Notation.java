package sudoku.text;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.OptionalInt;
import sudoku.core.Grid;
import sudoku.core.Symbols;

/** How the cells of one request are written, and what to tell a caller who writes them otherwise. */
public record Notation(int size, Symbols symbols) {
  /** What {@link #cell} and {@link #wholeNumber} return for anything else: no {@code int}. */
  public static final long UNREADABLE = Long.MIN_VALUE;

  /** The most characters in a number. */
  public static final int MAX_NUMBER_LENGTH = 32;

  private static final int MAX_CELL_LENGTH = 64;
  private static final String EMPTY_MARKS = "0.-_*xX";

  /** The value of a cell: a digit, {@link Grid#EMPTY}, a number out of range or UNREADABLE. */
  public long cell(String padded) {
    String text = padded.strip();
    // Longer than any symbol. Normalizing a long run of accents takes quadratic time.
    if (text.length() > MAX_CELL_LENGTH) return UNREADABLE;
    if (hasSymbols()) {
      OptionalInt digit = symbols.digit(text);
      if (digit.isPresent()) return digit.getAsInt();
    }
    String token =
        (isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKC)).strip();
    if (token.length() <= 1 && EMPTY_MARKS.contains(token)) return Grid.EMPTY;
    long number = wholeNumber(token);
    if (hasSymbols() && number != UNREADABLE) {
      OptionalInt digit = symbols.digit(Long.toString(number));
      if (digit.isPresent()) return digit.getAsInt();
    }
    if (number == 0 || number == -1) return Grid.EMPTY;
    return hasSymbols() ? UNREADABLE : number;
  }

  /** The value of a number such as 5, 5.0 or 5e0 if it is whole and fits 32 bits, or UNREADABLE. */
  public static long wholeNumber(String token) {
    int length = token.length();
    if (length == 0 || length > MAX_NUMBER_LENGTH) return UNREADABLE;
    if (length == 1)
      return Character.isDigit(token.charAt(0)) ? Character.digit(token.charAt(0), 10) : UNREADABLE;
    if (token.equals("-1")) return -1;
    try {
      return new BigDecimal(token).intValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      return UNREADABLE;
    }
  }

  public boolean hasSymbols() {
    return symbols.size() > 0;
  }

  /** What to send in place of a cell that is unreadable. */
  public String cellAdvice(String found) {
    if (hasSymbols()) return "Send one of the \"symbols\", or \".\" or null for an empty cell.";
    String advice = "Send a whole number from 1 to " + size + ", or 0 or \".\" for an empty cell.";
    return isLetter(found.strip()) ? advice + " " + symbolsAdvice() : advice;
  }

  /** What to do about a row or a grid that has {@code found} cells and needs {@code needed}. */
  public String countAdvice(int found, int needed) {
    String advice =
        hasSymbols() ? "Use \".\" for an empty cell." : "Use 0 or \".\" for an empty cell.";
    return Math.abs(found - needed) > 1 ? advice + " " + sizeAdvice() : advice;
  }

  public String sizeAdvice() {
    return "If the grid is not " + size + "×" + size
        + ", send its size as \"rules\": {\"size\": N}.";
  }

  static String symbolsAdvice() {
    return "If letters are digits, list all the digits in order in \"symbols\".";
  }

  /** "1 row", "8 rows". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  boolean isCell(int character) {
    if (character < 128 && !hasSymbols())
      return Character.isDigit(character) || EMPTY_MARKS.indexOf(character) >= 0;
    return !Character.isWhitespace(character) && cell(Character.toString(character)) != UNREADABLE;
  }

  /** Whether this is just how one of the digits 1..N is written. */
  boolean isDigit(String token) {
    long value = cell(token);
    return value >= 1 && value <= size && symbols.symbol((int) value).equalsIgnoreCase(token);
  }

  static boolean isLetter(String token) {
    return token.codePointCount(0, token.length()) == 1 && Character.isLetter(token.codePointAt(0));
  }

  /** Spares a cold start the loading of the Unicode tables. */
  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 127) return false;
    }
    return true;
  }
}
