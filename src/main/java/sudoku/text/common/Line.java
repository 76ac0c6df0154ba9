package sudoku.text.common;

import java.util.ArrayList;
import java.util.List;
import sudoku.notation.Notation;

/**
 * One line, cut into <b>words</b> at every separator and into <b>fields</b> at its delimiter, which
 * is the commonest of comma, semicolon, tab and bar. {@code 5,,3 7} has the words 5, 3 and 7, and
 * the fields "5", "" and "3 7".
 */
public final class Line {
  /** Roughly the bytes that anything read from a line takes while it is held. */
  public static final int LEAST_WEIGHT = 256;

  public static final String DELIMITERS = ",;\t|";

  /** Shared, or a bank of grids would make a string for every cell. */
  private static final String[] ASCII = new String[128];

  /** Each character's index in {@link #DELIMITERS}, or -1. */
  private static final int[] DELIMITER_INDEX = new int[128];

  static {
    for (int i = 0; i < ASCII.length; i++) {
      ASCII[i] = Character.toString(i);
      DELIMITER_INDEX[i] = DELIMITERS.indexOf(i);
    }
  }

  /** From 1. The rows of an array that is printed on one line share a number. */
  public final int number;

  public final String text;
  public final Notation notation;
  public final char delimiter;
  public final List<String> words;
  public final List<String> fields;

  /** Its N words or characters, if it is drawn as a row of a picture; else nothing. */
  public final List<String> drawn;

  /** Whether a blank field comes before a word, which is then not the next cell. */
  private boolean skipsAField;

  public Line(int number, String text, Notation notation) {
    this.number = number;
    this.text = text;
    this.notation = notation;
    int likely = Math.min(text.length() + 1, notation.size() + 2);
    words = new ArrayList<>(likely);
    fields = new ArrayList<>(likely);
    delimiter = commonestDelimiter(text);
    split(text);
    if (hasDoubleBars()) split(text.replace("||", "|"));
    drawn = picture(notation.size());
  }

  private void split(String line) {
    words.clear();
    fields.clear();
    boolean afterBlank = false;
    int fieldStart = 0;
    int start = 0;
    String field = "";
    for (int i = 0; i <= line.length(); i++) {
      char next = i < line.length() ? line.charAt(i) : delimiter;
      if (!isSeparator(next, notation)) continue;
      if (i > start) {
        words.add(piece(line, start, i));
        skipsAField |= afterBlank;
        // A field of several words is no cell, whatever follows the second.
        if (field.isEmpty()) field = words.get(words.size() - 1);
        else if (field.indexOf(' ') < 0) field += " " + words.get(words.size() - 1);
      }
      start = i + 1;
      if (next != delimiter) continue;
      afterBlank |= field.isEmpty() && !fields.isEmpty() && (next != '|' || i > fieldStart);
      fields.add(field);
      field = "";
      fieldStart = start;
    }
    skipsAField |= delimiter != '|'
        && fields.get(0).isEmpty()
        && fields.size() > words.size()
        && words.size() >= notation.size();
  }

  /** Whether || stands between boxes here, rather than round an empty cell. */
  private boolean hasDoubleBars() {
    return delimiter == '|'
        && width() > notation.size()
        && width() != notation.area()
        && text.contains("| ")
        && text.contains("||");
  }

  /** How many fields it has inside any frame. */
  public int width() {
    return fields.size() - (isFramed() ? 2 : 0);
  }

  public boolean isFramed() {
    return delimiter == '|'
        && fields.get(0).isEmpty()
        && fields.get(fields.size() - 1).isEmpty();
  }

  /** The line as that many words, or characters in groups of one length; else nothing. */
  private List<String> picture(int count) {
    if (skipsAField || words.isEmpty() || text.length() < count || count % words.size() != 0)
      return List.of();
    if (words.size() == count) return words;
    List<String> characters = new ArrayList<>();
    for (String word : words) {
      // Unequal groups would let 80 cells and a one-digit rating pass for a grid.
      if (Notation.length(word) != count / words.size() || isLargeDigit(word)) return List.of();
      if (fields.size() >= count && isDecimal(word)) return List.of();
      for (int i = 0, end; i < word.length(); i = end) {
        end = i + Character.charCount(word.codePointAt(i));
        characters.add(piece(word, i, end));
      }
    }
    return characters;
  }

  /** As pandas writes 5.0. */
  private boolean isDecimal(String word) {
    return word.indexOf(".0") > 0 && notation.cell(word) != Notation.UNREADABLE;
  }

  private boolean isLargeDigit(String word) {
    long value = notation.size() > 9 ? notation.cell(word) : 0;
    return value > 0
        && value <= notation.size()
        && notation.symbols().symbol((int) value).equalsIgnoreCase(word);
  }

  /** The line as that many tokens, with no other line to say where its fields lie; else nothing. */
  public List<String> cut(int count) {
    List<String> picture = count == notation.size() ? drawn : picture(count);
    if (!picture.isEmpty()) return picture;
    if (fields.size() == count) return fields;
    return width() == count ? fields.subList(1, count + 1) : List.of();
  }

  /** Whether it is nothing but dashes and separators, and so an empty row or a rule. */
  public boolean isDashes() {
    for (String word : words) {
      for (int i = 0; i < word.length(); i++) {
        if (word.charAt(i) != '-') return false;
      }
    }
    return !words.isEmpty() && notation.cell('-') == 0;
  }

  /** Roughly the bytes that it takes while it is held. */
  public long weight() {
    return LEAST_WEIGHT + 8L * text.length();
  }

  /** Whether a character stands between words: a space, a delimiter, or a quote that is no symbol. */
  public static boolean isSeparator(char character, Notation notation) {
    boolean isUsualCell = character >= '.' && character <= '9';
    if (isUsualCell || character >= 128) return false;
    return character == ' '
        || character == '"'
        || DELIMITER_INDEX[character] >= 0
        || ((character == '\'' || character == '`') && !notation.isCell(character));
  }

  /** The index after the word that goes on from {@code start}. */
  public static int wordEnd(String text, int start, Notation notation) {
    int end = start;
    while (end < text.length() && !isSeparator(text.charAt(end), notation)) end++;
    return end;
  }

  private static String piece(String text, int from, int to) {
    return to == from + 1 && text.charAt(from) < 128
        ? ASCII[text.charAt(from)]
        : text.substring(from, to);
  }

  /** A comma, if the line has none. */
  public static char commonestDelimiter(String line) {
    int[] counts = new int[DELIMITERS.length()];
    int commonest = 0;
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      int which = next < 128 ? DELIMITER_INDEX[next] : -1;
      if (which >= 0 && ++counts[which] > counts[commonest]) commonest = which;
    }
    return DELIMITERS.charAt(commonest);
  }
}
