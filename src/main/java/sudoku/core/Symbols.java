package sudoku.core;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/**
 * How the digits 1..N are written: {@code Symbols.of("0123456789ABCDEF")}. Letter case, character
 * width and surrounding spaces are ignored.
 */
public final class Symbols {
  private static final Symbols NUMBERS = new Symbols(List.of(), Map.of());

  private final List<String> symbols;
  private final Map<String, Integer> digits;

  private Symbols(List<String> symbols, Map<String, Integer> digits) {
    this.symbols = symbols;
    this.digits = digits;
  }

  /** No symbols: every digit is written as its number. */
  public static Symbols none() {
    return NUMBERS;
  }

  /** One symbol for each character. */
  public static Symbols of(String characters) {
    return of(characters.codePoints().mapToObj(Character::toString).toList());
  }

  /**
   * The symbols of the digits from 1 up.
   *
   * @throws InvalidRulesException if one is blank or two are alike
   */
  public static Symbols of(List<String> symbols) {
    Map<String, Integer> digits = new HashMap<>();
    for (int i = 0; i < symbols.size(); i++) {
      String key = fold(symbols.get(i));
      if (key.isEmpty()) {
        throw new InvalidRulesException(
            "Symbol " + (i + 1) + " is blank, which means an empty cell.", i);
      }
      Integer earlier = digits.put(key, i + 1);
      if (earlier != null) {
        throw new InvalidRulesException(
            "Symbols " + earlier + " and " + (i + 1)
                + " are alike. They must differ in more than letter case.",
            i);
      }
    }
    return new Symbols(List.copyOf(symbols), digits);
  }

  /** How many symbols there are; 0 for {@link #none}. */
  public int size() {
    return symbols.size();
  }

  /** The digit that a text stands for, if it is one of the symbols. */
  public OptionalInt digit(String symbol) {
    Integer digit = digits.get(fold(symbol));
    return digit == null ? OptionalInt.empty() : OptionalInt.of(digit);
  }

  /** How a digit is written: as its symbol if it has one, else as a number. */
  public String symbol(int digit) {
    return digit >= 1 && digit <= symbols.size() ? symbols.get(digit - 1) : Integer.toString(digit);
  }

  private static String fold(String text) {
    // Through upper case, so that both Greek sigmas fold to one.
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .strip()
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT);
  }
}
