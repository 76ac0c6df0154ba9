package sudoku.notation;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.core.Symbols;

/** How the cells of one request are written. */
public final class Notation {
  /** What {@link #cell} and {@link #wholeNumber} return for anything else: no {@code int}. */
  public static final long UNREADABLE = Long.MIN_VALUE;

  /** The most characters in a number. */
  public static final int MAX_NUMBER_LENGTH = 32;

  /** A power of two. */
  private static final int REMEMBERED = 128;

  /** The byte that is remembered for a character that is no cell. */
  private static final int NO_CELL = 255;

  private static final String EMPTY_MARKS = "0.-_*xX·?";

  /** A class of its own, so that a cold start compiles no regex. */
  private static final class Decimal {
    static final Pattern SYNTAX =
        Pattern.compile("(?U)[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?0*\\d{1,2})?");
  }

  private final int size;
  private final Symbols symbols;

  /** Characters lately read, each above a byte with its value. Threads may race on it safely. */
  private final int[] remembered = new int[REMEMBERED];

  public Notation(int size, Symbols symbols) {
    this.size = size;
    this.symbols = symbols;
  }

  public int size() {
    return size;
  }

  public Symbols symbols() {
    return symbols;
  }

  /** The value of a cell: a digit, {@link Grid#EMPTY}, a number out of range or UNREADABLE. */
  public long cell(String padded) {
    if (padded.isEmpty()) return Grid.EMPTY;
    return padded.length() == 1 && padded.charAt(0) > ' ' && padded.charAt(0) < 128
        ? cell(padded.charAt(0))
        : lookUp(padded);
  }

  private long lookUp(String padded) {
    String text = plain(padded).strip();
    // Longer than any symbol. Normalizing a long run of accents takes quadratic time.
    if (text.length() > 2 * MAX_NUMBER_LENGTH) return UNREADABLE;
    int digit = hasSymbols() ? symbols.digit(text).orElse(0) : 0;
    if (digit > 0) return digit;
    if (text.length() <= 1 && EMPTY_MARKS.contains(text)) return Grid.EMPTY;
    long number = wholeNumber(text);
    if (hasSymbols() && number != UNREADABLE) digit = symbols.digit("" + number).orElse(0);
    if (digit > 0 || number == 0 || number == -1) return digit;
    return hasSymbols() ? UNREADABLE : number;
  }

  /** The same for one character, which is no cell if it is a space. */
  public long cell(int character) {
    int value = smallCell(character);
    return value == NO_CELL ? UNREADABLE : value;
  }

  /** As an int, since a long is slow in JavaScript. */
  private int smallCell(int character) {
    int known = remembered[character & (REMEMBERED - 1)];
    return (known != 0 && known >> 8 == character ? known : remember(character)) & 255;
  }

  private int remember(int character) {
    long value =
        Character.isWhitespace(character) ? UNREADABLE : lookUp(Character.toString(character));
    int known = character << 8 | (value >= 0 && value < NO_CELL ? (int) value : NO_CELL);
    remembered[character & (REMEMBERED - 1)] = known;
    return known;
  }

  /** The value of a number such as 5, ⑤, 5.0 or 5e0 if it is whole and fits 32 bits. */
  @SuppressWarnings("CharacterGetNumericValue") // Letters are ruled out, and ⑩ is meant.
  public static long wholeNumber(String token) {
    if (token.isEmpty() || token.length() > MAX_NUMBER_LENGTH) return UNREADABLE;
    int first = token.codePointAt(0);
    if (Character.isAlphabetic(first)) return UNREADABLE;
    if (token.length() == Character.charCount(first))
      return Character.getNumericValue(first) < 0 ? UNREADABLE : Character.getNumericValue(first);
    if (token.equals("-1")) return -1;
    // BigDecimal reads a char at a time, so it knows no digit that takes two, such as 𝟓.
    if (length(token) < token.length()) return UNREADABLE;
    if (!Decimal.SYNTAX.matcher(token).matches()) return UNREADABLE;
    BigDecimal number = new BigDecimal(token);
    int whole = number.intValue();
    return number.compareTo(BigDecimal.valueOf(whole)) == 0 ? whole : UNREADABLE;
  }

  public boolean hasSymbols() {
    return symbols.size() > 0;
  }

  /** A sentence for a message about something that fits another size. */
  public String sizeAdvice() {
    return "If the grid is not " + size + "×" + size + ", set its size.";
  }

  /** "1 row", "8 rows". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public int area() {
    return size * size;
  }

  public boolean isCell(int character) {
    return smallCell(character) != NO_CELL;
  }

  /** The index of the first token that is no cell, or -1. */
  public int firstStray(List<String> tokens) {
    for (int i = 0; i < tokens.size(); i++) {
      if (cell(tokens.get(i)) == UNREADABLE) return i;
    }
    return -1;
  }

  /** Whether there are tokens, and each is a cell. */
  public boolean areCells(List<String> tokens) {
    return !tokens.isEmpty() && firstStray(tokens) < 0;
  }

  /** The grid that a run of N² characters spells, or null. */
  public @Nullable Grid grid(String run) {
    if (run.length() < area() || length(run) != area()) return null;
    // Only a run with emoji needs its characters picked out, and a large bank is faster without.
    int[] wide = run.length() == area() ? null : run.codePoints().toArray();
    int[][] rows = new int[size][];
    for (int i = 0; i < size; i++) {
      int[] row = new int[size]; // Faster than making all the rows in one expression.
      rows[i] = row;
      for (int col = 0; col < row.length; col++) {
        int at = i * size + col;
        row[col] = smallCell(wide == null ? run.charAt(at) : wide[at]);
        if (row[col] == NO_CELL) return null;
      }
    }
    return Grid.of(rows);
  }

  /** In characters, of which an emoji is one. */
  public static int length(String word) {
    return word.codePointCount(0, word.length());
  }

  public static boolean isLetter(String token) {
    return length(token) == 1 && Character.isLetter(token.codePointAt(0));
  }

  /** The text with ASCII in place of full-width forms, odd spaces and drawn bars. */
  public static String plain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 128) return narrowed(text.toCharArray());
    }
    return text;
  }

  private static String narrowed(char[] text) {
    for (int i = 0; i < text.length; i++) {
      if (text[i] >= '！' && text[i] <= '～') text[i] = (char) (text[i] - '！' + '!');
      else if (text[i] == '\uFEFF' || Character.isSpaceChar(text[i])) text[i] = ' ';
      else if ("│┃║".indexOf(text[i]) >= 0) text[i] = '|';
    }
    return new String(text);
  }
}
