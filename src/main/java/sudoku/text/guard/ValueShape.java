package sudoku.text.guard;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;

/** What a member's value looks like, in whichever format it is written. */
public enum ValueShape {
  /** {@code 53..7…}, {@code [[5, 3, …} or a link. */
  GRID,
  /** {@code true} or {@code false}. */
  OPTION,
  /** A rule that is on or off, also as forms and spreadsheets say so: {@code on}, {@code 1}. */
  SWITCH,
  /** {@code ABCDEFGHI} or a list. */
  SYMBOLS,
  /** A label for each cell. */
  REGIONS,
  /** Members in braces. */
  OBJECT,
  /** Elements in brackets, or anything else that names a cell. */
  LIST;

  private static final List<String> OPTIONS = List.of("true", "false");
  private static final List<String> OTHER_SWITCHES =
      List.of("yes", "no", "on", "off", "1", "0", "falling", "rising");

  private static final Pattern PERCENT_ESCAPE = Pattern.compile("%\\p{XDigit}{2}");
  private static final Pattern CELL_NAME = Pattern.compile("r\\d\\d?c\\d");

  /** Whether a text could be such a value, or the start of one. It may be percent-encoded. */
  public boolean fits(String value, Notation notation) {
    String text = value.strip().toLowerCase(Locale.ROOT);
    boolean opensObject = text.startsWith("{") || text.startsWith("%7b");
    boolean opensList = text.startsWith("[") || text.startsWith("%5b");
    return switch (this) {
      case GRID -> opensList || DamagedGrids.hasLinkData(value) || hasHalfAGrid(value, notation);
      case OPTION -> OPTIONS.contains(text);
      case SWITCH -> OPTIONS.contains(text) || OTHER_SWITCHES.contains(text);
      case SYMBOLS -> opensList || areSymbols(text, notation.size());
      case REGIONS -> opensList || hasLabelForEachCell(text, notation);
      case OBJECT -> opensObject;
      case LIST -> opensList || opensObject || CELL_NAME.matcher(text).find();
    };
  }

  /** A hash or a UUID may have as many digits, but has more letters among them. */
  private static boolean hasHalfAGrid(String value, Notation notation) {
    String text = PERCENT_ESCAPE.matcher(value).replaceAll("");
    long cells = text.codePoints().filter(notation::isCell).count();
    long letters = text.codePoints()
        .filter(c -> Character.isLetter(c) && !notation.isCell(c))
        .count();
    return 2 * cells >= notation.area() && 8 * letters <= cells;
  }

  private static boolean areSymbols(String text, int size) {
    return Notation.length(text) == size && text.codePoints().distinct().count() == size;
  }

  private static boolean hasLabelForEachCell(String text, Notation notation) {
    int[] labels = text.codePoints().filter(Character::isLetterOrDigit).toArray();
    return labels.length == notation.area()
        && Arrays.stream(labels).distinct().count() == notation.size();
  }
}
