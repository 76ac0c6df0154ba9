package sudoku.text;

import java.util.List;
import java.util.regex.Pattern;
import sudoku.text.Line.Kind;
import sudoku.text.Line.Layout;

/** Says what one line is: a grid, a row, something to pass over, or damaged. */
final class LineReader {
  private static final int[] NO_CELLS = {};
  private static final int LONGEST_ID = 20;

  private final Notation notation;
  private final int size;
  private final int area;

  /** A class of its own, so that a text with no colon compiles no regex. */
  private static final class JsonMember {
    static final Pattern PATTERN = Pattern.compile("(?i)[\"'](grid|puzzle|rules)[\"']\\s*:");
  }

  LineReader(Notation notation) {
    this.notation = notation;
    size = notation.size();
    area = size * size;
  }

  /**
   * Reads a text that has to be the row with this index.
   *
   * @throws ReadException if it is not N cells
   */
  int[] row(String text, int index) {
    Splitter line = new Splitter(text, notation);
    List<String> tokens = line.cut(size);
    // With no other rows to hold it against, padding cannot be told from a separator too many.
    if (tokens.contains("") && line.isPadded()) tokens = List.of();
    int[] cells = values(tokens);
    if (cells.length > 0) return cells;
    String name = "Row " + (index + 1);
    throw (tokens.isEmpty()
            ? wrongCount(name, text, line, "It needs " + size + ".")
            : badCell(name, tokens))
        .inRow(index);
  }

  Line read(String text, int number) {
    Splitter line = new Splitter(text, notation);
    String opening = line.words().isEmpty() ? "" : line.words().get(0);
    if (isComment(opening)) return new Line(number, Kind.COMMENT);
    if (isJson(opening, text)) {
      String message = "Line " + number
          + " is JSON inside text. Send the JSON alone, with no quotes, code fence or comment round it.";
      return new Line(number, Kind.GRID, ReadException.shape(message));
    }

    List<String> asGrid = line.cut(area);
    if (asGrid.isEmpty()) asGrid = firstLongRun(line.words());
    int[] cells = values(asGrid);
    if (cells.length > 0) return new Line(number, Kind.GRID, cells, Layout.NONE);

    List<String> asRow = line.cut(size);
    cells = values(asRow);
    if (cells.length > 0) {
      boolean hasBlanks = asRow.contains("");
      boolean isRuns = !hasBlanks && line.words().size() < size;
      Layout layout = isRuns
          ? Layout.NONE
          : new Layout(line.width(), hasBlanks || line.skipsAField(), line.isLooseAtBothEnds());
      return new Line(number, isSpacer(text, line) ? Kind.SPACER : Kind.ROW, cells, layout);
    }

    boolean gridSized = 2 * countCells(text) >= area
        || !asGrid.isEmpty()
        || line.words().stream().anyMatch(this::isCutOffGrid);
    if (!areNearlyCells(asRow) && !areNearlyCells(asGrid)) {
      if (!gridSized && opensLikeATitle(opening)) return new Line(number, Kind.TITLE);
      if (text.codePoints().noneMatch(this::isDigit))
        return new Line(number, text.isBlank() ? Kind.BLANK : Kind.FRAME);
    }
    String name = "Line " + number;
    List<String> tokens = asGrid.isEmpty() ? asRow : asGrid;
    ReadException damage = tokens.isEmpty()
        ? wrongCount(
            name, text, line, "A row needs " + size + ", and a grid on one line " + area + ".")
        : badCell(name, tokens);
    return new Line(number, gridSized ? Kind.GRID : Kind.ROW, damage);
  }

  private boolean isComment(String opening) {
    boolean marked = opening.startsWith("#") || opening.startsWith("%") || opening.startsWith("//");
    return marked && !notation.isCell(opening.charAt(0));
  }

  /** Read as text, a request would give up its grid and lose its puzzle and rules in silence. */
  private boolean isJson(String opening, String text) {
    boolean opens = opening.startsWith("{") || opening.startsWith("'{") || opening.startsWith("[[");
    if (opens) return !notation.isCell(opening.charAt(0));
    return text.indexOf(':') >= 0 && JsonMember.PATTERN.matcher(text).find();
  }

  /** Bare delimiters, or a line such as ---|---|--- that may be a frame. */
  private static boolean isSpacer(String text, Splitter line) {
    return line.words().isEmpty()
        || ((text.contains("--|") || text.contains("-- -"))
            && String.join("", line.words()).replace("-", "").isEmpty());
  }

  /**
   * The first field that is a run of N² characters. Whatever looks like the wreck of a grid ends the
   * hunt, or the solution after a damaged puzzle would be read in its place.
   */
  private List<String> firstLongRun(List<String> words) {
    for (String word : words) {
      for (String run : word.length() > area ? word.split("[:=#]", -1) : new String[] {word}) {
        if (Splitter.isLongRun(run, size) && countCells(run) >= size) {
          return Splitter.length(run) == area ? Splitter.characters(run) : List.of();
        }
        // A spreadsheet turns 81 digits into a number such as 5.3007E+80.
        if (isCutOffGrid(run) || run.contains("E+")) return List.of();
      }
    }
    return List.of();
  }

  /** Whether a word is nothing but cells, and more of them than a date or an id would be. */
  private boolean isCutOffGrid(String word) {
    return word.length() >= Math.max(LONGEST_ID, 3 * size)
        && countCells(word) == word.length()
        && word.chars().anyMatch(this::isDigit);
  }

  /**
   * Whether these would be cells but for lone letters, such as O for 0, or but for one field among
   * many, such as NaN. No title looks so.
   */
  private boolean areNearlyCells(List<String> tokens) {
    int cells = 0;
    int strays = 0;
    boolean anyDigit = false;
    boolean loneLetters = true;
    for (String token : tokens) {
      if (token.isEmpty() || token.equalsIgnoreCase("x")) continue; // As in "Expert".
      if (notation.cell(token) != Notation.UNREADABLE) {
        cells++;
        anyDigit |= isDigit(token.codePointAt(0));
        continue;
      }
      loneLetters &= Notation.isLetter(token);
      if (++strays > 1 && (cells == 0 || !loneLetters)) return false;
    }
    return loneLetters ? cells > 0 : anyDigit && 2 * cells >= tokens.size();
  }

  private boolean opensLikeATitle(String opening) {
    if (opening.isEmpty()) return false;
    int first = opening.codePointAt(0);
    return first == '[' || (Character.isLetter(first) && !notation.isCell(first));
  }

  private boolean isDigit(int character) {
    return Character.isDigit(character)
        || (notation.hasSymbols() && notation.isDigit(Character.toString(character)));
  }

  private int countCells(String text) {
    int count = 0;
    for (int i = 0; i < text.length() && count < area; ) {
      int character = text.codePointAt(i);
      if (notation.isCell(character)) count++;
      i += Character.charCount(character);
    }
    return count;
  }

  /** The values of the tokens, or none if one of them is no cell. */
  private int[] values(List<String> tokens) {
    int[] values = new int[tokens.size()];
    for (int i = 0; i < values.length; i++) {
      long value = notation.cell(tokens.get(i));
      if (value == Notation.UNREADABLE) return NO_CELLS;
      values[i] = (int) value;
    }
    return values;
  }

  private ReadException badCell(String name, List<String> tokens) {
    int at = 0;
    while (notation.cell(tokens.get(at)) != Notation.UNREADABLE) at++;
    String found = tokens.get(at);
    String message = name + " has " + Excerpt.of(found) + " as cell " + (at + 1) + ". "
        + notation.cellAdvice(found);
    int row = tokens.size() == area ? at / size : ReadException.NOWHERE;
    return new ReadException(ReadException.Kind.CELL, message, row, at % size);
  }

  private ReadException wrongCount(String name, String text, Splitter line, String need) {
    int count = line.likelyCount();
    String shown = Excerpt.of(text.strip());
    if (count == area && line.words().stream().anyMatch(word -> Splitter.length(word) == area)) {
      return ReadException.shape(name + " has what may be a damaged grid before a whole one: "
          + shown + ". Mend it or remove it.");
    }
    if (count == size && line.skipsAField()) {
      return ReadException.shape(name + " has a blank field and a field with several cells: "
          + shown + ". Put one cell in each field.");
    }
    if (count == size || count == area) {
      return ReadException.shape(name + " has cells in uneven groups: " + shown
          + ". Part every cell from the next, or none.");
    }
    String advice = notation.countAdvice(count, 2 * count < area ? size : area);
    return ReadException.shape(
        name + " has " + Notation.count(count, "cell") + ": " + shown + ". " + need + " " + advice);
  }
}
