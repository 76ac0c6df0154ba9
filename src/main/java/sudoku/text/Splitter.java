package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts one line into cells. A line can be read in three ways: as <b>fields</b> between delimiters,
 * where a blank field is an empty cell; as <b>words</b>, one to a cell; or as <b>runs</b> of
 * one-character cells. The number of cells wanted decides between them.
 */
final class Splitter {
  private static final String DELIMITERS = ",;\t|";

  /** Shared, or a bank of grids would make a string for every cell. */
  private static final String[] ASCII = new String[128];

  static {
    for (int i = 0; i < ASCII.length; i++) ASCII[i] = Character.toString(i);
  }

  private final String line;
  private final Notation notation;
  private final char delimiter;
  private final List<String> words = new ArrayList<>();

  /** Each is a word or "". Empty unless the line has a delimiter and no field has two words. */
  private final List<String> fields = new ArrayList<>();

  private boolean blankBetweenWords;

  Splitter(String text, Notation notation) {
    this.notation = notation;
    line = withPlainSeparators(text);
    delimiter = commonestDelimiter(line);
    boolean oneWordToAField = true;
    boolean afterBlank = false;
    String field = "";
    int start = 0;
    for (int i = 0; i <= line.length(); i++) {
      char next = i < line.length() ? line.charAt(i) : delimiter;
      if (next != ' ' && DELIMITERS.indexOf(next) < 0) continue;
      if (i > start) {
        oneWordToAField &= field.isEmpty();
        blankBetweenWords |= afterBlank;
        field = line.substring(start, i);
        words.add(field);
      }
      if (next == delimiter) {
        afterBlank |= field.isEmpty() && !words.isEmpty() && !line.startsWith("||", i - 1);
        fields.add(field);
        field = "";
      }
      start = i + 1;
    }
    if (!oneWordToAField || fields.size() == 1) fields.clear();
  }

  List<String> words() {
    return words;
  }

  /** How many fields the line has, before any are dropped; 0 if it is not made of fields. */
  int width() {
    return fields.size();
  }

  /** The line as exactly {@code count} cells, or no cells if no reading gives that many. */
  List<String> cut(int count) {
    List<String> runs = words.size() < count ? asRuns(count) : List.of();
    if (delimiter == '|' && !runs.isEmpty()) return runs; // |12|34| has four fields by chance.
    List<String> cells = asFields(count);
    if (cells.size() == count) return cells;
    if (words.size() == count) return skipsAField() ? List.of() : words;
    return runs;
  }

  /** Whether there is a blank field with a word somewhere after it. */
  boolean skipsAField() {
    List<String> inner = unframed();
    int blank = inner.indexOf("");
    return blankBetweenWords || (blank >= 0 && blank < words.size());
  }

  /** Whether a row has blank fields to spare at its end. */
  boolean isPadded() {
    return delimiter != '|' && fields.size() > notation.size();
  }

  /** Whether a padded row also opens with a blank field, so that it may start in either. */
  boolean isLooseAtBothEnds() {
    return isPadded() && fields.get(0).isEmpty();
  }

  /** How many cells the writer most likely meant, for a message. */
  int likelyCount() {
    int total = 0;
    for (String word : words) {
      if (isLongRun(word, notation.size())) return length(word);
      total += length(word);
    }
    if (total > 2 * words.size()) return total;
    return fields.isEmpty() ? words.size() : unframed().size();
  }

  private List<String> asFields(int count) {
    if (fields.size() <= count) return fields;
    List<String> cells = unframed();
    if (cells.size() > count && delimiter == '|' && line.contains("||") && !line.contains("|||")) {
      return new Splitter(line.replace("||", "|"), notation).unframed(); // Double bars part boxes.
    }
    // A spreadsheet pads rows to its widest one. RowBlock checks that all were padded alike.
    boolean mayBePadded = count == notation.size() && !isFramed();
    int end = cells.size();
    while (mayBePadded && end > count && cells.get(end - 1).isEmpty()) end--;
    return cells.subList(0, end);
  }

  private boolean isFramed() {
    return delimiter == '|'
        && !fields.isEmpty()
        && fields.get(0).isEmpty()
        && fields.get(fields.size() - 1).isEmpty();
  }

  private List<String> unframed() {
    return isFramed() ? fields.subList(1, fields.size() - 1) : fields;
  }

  /** Runs must be equally long, or 80 cells and a one-digit rating would pass for a grid. */
  private List<String> asRuns(int count) {
    if (words.isEmpty() || count % words.size() != 0) return List.of();
    for (String word : words) {
      if (length(word) != count / words.size() || (notation.size() > 9 && notation.isDigit(word)))
        return List.of();
    }
    return characters(String.join("", words));
  }

  static List<String> characters(String word) {
    List<String> characters = new ArrayList<>(word.length());
    for (int i = 0; i < word.length(); ) {
      int character = word.codePointAt(i);
      characters.add(character < ASCII.length ? ASCII[character] : Character.toString(character));
      i += Character.charCount(character);
    }
    return characters;
  }

  /** Whether a word is long enough to be meant as a whole grid, rather than as an id or a hash. */
  static boolean isLongRun(String word, int size) {
    return 5 * length(word) >= 4 * size * size;
  }

  static int length(String word) {
    return word.codePointCount(0, word.length());
  }

  /** Quotes and a byte-order mark become spaces, and look-alike delimiters the plain ones. */
  private static String withPlainSeparators(String text) {
    char[] plain = text.toCharArray();
    for (int i = 0; i < plain.length; i++) {
      plain[i] = switch (plain[i]) {
        case '"', '\uFEFF' -> ' ';
        case '，' -> ',';
        case '；' -> ';';
        case '｜', '│', '┃', '║' -> '|';
        default -> Character.isSpaceChar(plain[i]) ? ' ' : plain[i];
      };
    }
    return new String(plain);
  }

  private static char commonestDelimiter(String line) {
    int[] counts = new int[DELIMITERS.length()];
    int commonest = 0;
    for (int i = 0; i < line.length(); i++) {
      int which = DELIMITERS.indexOf(line.charAt(i));
      if (which >= 0 && ++counts[which] > counts[commonest]) commonest = which;
    }
    return DELIMITERS.charAt(commonest);
  }
}
