package sudoku.text.common;

import java.util.Arrays;
import java.util.regex.Pattern;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.notation.Notation;

/**
 * Tells what is left of a grid on one line from an id, a date, a hash or a title. {@link #isWreck}
 * suspects a word, and {@link #isDamagedGrid} is sure of it.
 */
public final class DamagedGrids {
  private static final int LONGEST_ID = 20;

  /** #N/A, #REF!, #DIV/0! and the like, also as other languages spell them. */
  private static final Pattern SPREADSHEET_ERROR =
      Pattern.compile("#(N/[ABD]|NV|Н/Д|[¡¿]?[\\p{Lu}/0_]{3,12}+[!?])");

  /** 5.3007E80, as Java and Spark write it. The point tells it from a hash. */
  private static final Pattern ROUNDED_WITH_NO_PLUS = Pattern.compile("\\d\\.\\d++[Ee][1-9]\\d++");

  /** How packed JSON starts, and so the data of every link that can be opened. */
  public static final String LINK_DATA = "N4Ig";

  private DamagedGrids() {}

  /** Whether a text has the packed data of a link. A random id with those letters is shorter. */
  public static boolean hasLinkData(String text) {
    int start = text.indexOf(LINK_DATA);
    return start >= 0 && text.length() - start > 2 * LONGEST_ID;
  }

  public static boolean isSpreadsheetError(String word) {
    return word.startsWith("#") && SPREADSHEET_ERROR.matcher(word).matches();
  }

  /** Whether a line has a word that is as long as a row, and is nothing but cells. */
  public static boolean hasRunOfCells(Line line) {
    return line.words.stream()
        .anyMatch(word -> word.length() >= line.notation.size() && isAllCells(word, line.notation));
  }

  /** Whether a line has a grid of 10×10 or more, whose letters would let it pass for a title. */
  public static boolean hasLargerGrid(Line line) {
    for (String word : line.words) {
      if (otherSize(word, line.notation) > 9) return true;
    }
    return false;
  }

  /** The size of the grid that a word would spell, if that is not the size expected; else 0. */
  public static int otherSize(String word, Notation notation) {
    int side = (int) Math.sqrt(word.length());
    boolean isSquare =
        side * side == word.length() && side >= Rules.MIN_SIZE && side <= Rules.MAX_SIZE;
    if (!isSquare || side == notation.size() || word.length() == notation.size()) return 0;
    boolean fits = word.chars()
        .allMatch(c -> notation.isCell(c)
            ? notation.cell(c) <= side
            : side > 9 && Character.isLetterOrDigit(c));
    return fits && word.chars().anyMatch(Character::isLetterOrDigit) ? side : 0;
  }

  /** Whether a field is surely what is left of a grid: cut off, in letters, of another size, or mostly cells. */
  public static boolean isDamagedGrid(String field, Notation notation) {
    return (isMostlyCells(field, notation)
            || isCutOff(field, notation)
            || isInLetters(field, notation)
            || otherSize(field, notation) > 0)
        && notation.grid(field) == null;
  }

  /** Whether a long field is four fifths cells. It may be in groups, as 530,070,000,… is. */
  public static boolean isMostlyCells(String field, Notation notation) {
    if (!isLong(field, notation)) return false;
    String joined = field.replace(" ", "").replace(",", "");
    long cells = joined.codePoints().filter(c -> isInRange(c, notation)).count();
    return isLong(joined, notation) && 5 * cells >= 4L * Notation.length(joined);
  }

  private static boolean isInRange(int character, Notation notation) {
    return notation.isCell(character) && notation.cell(character) <= notation.size();
  }

  /** Whether a line has more of a grid in it than a title would. */
  public static boolean isWreckedLine(Line line) {
    if (hasMuchOfAGrid(line.text, line.notation)) return true;
    for (String word : line.words) {
      if (isCutOff(word, line.notation)) return true;
    }
    return false;
  }

  /** Whether a text has enough characters that could be cells to fill half a grid. */
  public static boolean hasMuchOfAGrid(String text, Notation notation) {
    return 2 * countCells(text, notation) >= notation.area();
  }

  /** Whether a word is a grid in letters, for which no symbols are set. */
  public static boolean isInLetters(String word, Notation notation) {
    if (Notation.length(word) != notation.area()) return false;
    int[] filled = word.codePoints().filter(c -> notation.cell(c) != Grid.EMPTY).toArray();
    return filled.length > 0
        && Arrays.stream(filled).allMatch(Character::isLetter)
        && Arrays.stream(filled).distinct().count() <= notation.size();
  }

  /** Whether a word that is no grid was meant as one: cut off, or long and partly cells. */
  public static boolean isWreck(String word, Notation notation) {
    return isCutOff(word, notation)
        || isInLetters(word, notation)
        || hasLinkData(word)
        || (isLong(word, notation) && countCells(word, notation) >= notation.size());
  }

  /** Whether a word is nothing but cells, more of them than an id has, or is such a word rounded. */
  private static boolean isCutOff(String word, Notation notation) {
    return isRounded(word)
        || (word.length() >= Math.max(LONGEST_ID, 3 * notation.size())
            && word.length() <= notation.area()
            && isAllCells(word, notation));
  }

  /** Marks for empty cells do not count by themselves, since a frame is made of those. */
  private static boolean isAllCells(String word, Notation notation) {
    return countCells(word, notation) == word.length()
        && word.chars().anyMatch(c -> notation.cell(c) > 0 || c == '0');
  }

  /** What a spreadsheet makes of a grid, 5.3007E+80: a number with an exponent of 10 or more. */
  public static boolean isRounded(String word) {
    if (word.length() < "5E+80".length()) return false;
    if (word.startsWith(".", 1) && ROUNDED_WITH_NO_PLUS.matcher(word).matches()) return true;
    int exponent = Math.max(word.indexOf("E+"), word.indexOf("e+"));
    return exponent > 0
        && word.length() > exponent + 3
        && Character.isDigit(word.charAt(exponent - 1))
        && Character.digit(word.charAt(exponent + 2), 10) > 0;
  }

  /** Whether a word has four fifths of a grid's length, which a hash of 64 characters lacks. */
  public static boolean isLong(String word, Notation notation) {
    return 5 * Notation.length(word) >= 4 * notation.area();
  }

  /** Counts up to N². A question mark does not count, since titles have them too. */
  private static int countCells(String text, Notation notation) {
    int count = 0;
    for (int i = 0; i < text.length() && count < notation.area(); ) {
      int character = text.codePointAt(i);
      if (character != '?' && notation.isCell(character)) count++;
      i += Character.charCount(character);
    }
    return count;
  }
}
