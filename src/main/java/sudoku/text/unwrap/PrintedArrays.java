package sudoku.text.unwrap;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.core.Symbols;
import sudoku.notation.Notation;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;
import sudoku.text.common.TextLimits;
import sudoku.text.unwrap.SourceLine.Role;

/**
 * Makes a line of each row of an array as NumPy, Python, C or MATLAB prints it. A bracket or a
 * semicolon ends a row, and a line break does not: {@code [[1 0 3 0] [0 0 0 0]]} is two lines.
 */
final class PrintedArrays extends Stage<SourceLine, SourceLine> {
  private static final String OPENING = "[{(";
  private static final String CLOSING = "]})";
  private static final String ROW_ENDS = OPENING + CLOSING + ";";

  /** What may stand before the first bracket: {@code int grid[9][9] = } or {@code np.array}. */
  private static final Pattern PREFIX =
      Pattern.compile("\\s*+(\\w[\\w \\[\\]]*+=\\s*+)?([\\w.]++(?=\\(\\[))?(?=[\\[{(])");

  private static final Pattern EMPTY_ELEMENT =
      Pattern.compile("(?=[Nn'\"])(?<![^\\s,\\[{(])(None|null|' ?'|\" ?\")(?![^\\s,\\]})])");
  private static final Pattern NUMPY_TYPE = Pattern.compile("dtype=[\\w.<']*+");

  /** A comma with no element before it, or something after the last bracket. */
  private static final Pattern BROKEN = Pattern.compile("[\\[{,]\\s*+,|[^\\]});]$");

  private final Notation notation;

  /** The row so far, and the line on which it started. */
  private final StringBuilder row = new StringBuilder();

  private int rowStart;
  private int openBrackets;

  PrintedArrays(Iterator<SourceLine> lines, Notation notation) {
    super(lines);
    this.notation = notation;
  }

  /** Whether a stripped text is one whole array of classic cells. */
  static boolean isOneArray(String text) {
    String body = plainElements(text.replace('\n', ' ').replace('\r', ' '));
    return bracketBalance(body) == 0
        && countElements(body, new Notation(9, Symbols.none())) > 0
        && !BROKEN.matcher(body).find();
  }

  @Override
  protected void take(SourceLine line) {
    if (!line.isOpen()) {
      openBrackets = 0;
      endRow("");
      emit(line);
    } else if (!tookAsArray(line)) {
      openBrackets = 0;
      if (row.isEmpty()) emit(line);
      else endRow(line.text()); // The row is damaged, and the line shows how.
    }
  }

  @Override
  protected void finish() {
    endRow("");
  }

  /** Takes a line that opens or continues an array. A short [1, 2] is left to be a title. */
  private boolean tookAsArray(SourceLine line) {
    String text = line.text();
    boolean continues =
        openBrackets > 0 && row.length() < TextLimits.LONGEST_LINE && !text.isBlank();
    int start = continues ? 0 : firstBracket(text);
    if (start < 0) return false;
    String body = plainElements(text.substring(start));
    int elements = countElements(body, notation);
    int stillOpen = (continues ? openBrackets : 0) + bracketBalance(body);
    boolean isShort = !continues && stillOpen == 0 && elements < notation.size();
    if (elements < 0 || isShort) return false;
    openBrackets = stillOpen;
    emit(line.as(Role.WRAPPING));
    cutIntoRows(body + " ", line.number());
    return true;
  }

  /** Where an array starts in a line, or -1. */
  private static int firstBracket(String text) {
    if (text.indexOf('[') < 0 && text.indexOf('{') < 0 && text.indexOf('(') < 0) return -1;
    Matcher prefix = PREFIX.matcher(text);
    return prefix.lookingAt() ? prefix.end() : -1;
  }

  private void cutIntoRows(String body, int number) {
    for (int i = 0; i < body.length(); i++) {
      char next = body.charAt(i);
      if (row.isEmpty()) rowStart = number;
      boolean isBetweenRows = row.isEmpty() && ", \t".indexOf(next) >= 0;
      if (ROW_ENDS.indexOf(next) >= 0) endRow("");
      else if (!isBetweenRows) row.append(next);
    }
  }

  private void endRow(String rest) {
    if (row.isEmpty()) return;
    String text = (row + rest).stripTrailing();
    row.setLength(0);
    if (text.endsWith(",")) text = text.substring(0, text.length() - 1);
    emit(new SourceLine(rowStart, text, Role.TEXT));
  }

  /** With "." for None, null and '', and without NumPy's type. */
  private static String plainElements(String text) {
    return EMPTY_ELEMENT.matcher(NUMPY_TYPE.matcher(text).replaceAll("")).replaceAll(".");
  }

  /** How many words are in the brackets, or -1 unless each is a cell or a row of them. */
  private static int countElements(String body, Notation notation) {
    char[] bare = body.toCharArray();
    for (int i = 0; i < bare.length; i++) bare[i] = ROW_ENDS.indexOf(bare[i]) >= 0 ? ' ' : bare[i];
    Line line = new Line(0, new String(bare), notation);
    for (String word : line.words) {
      if (notation.cell(word) != Notation.UNREADABLE) continue;
      if (Notation.length(word) > notation.size() || !word.codePoints().allMatch(notation::isCell))
        return -1;
    }
    return line.words.size();
  }

  private static int bracketBalance(String text) {
    int open = 0;
    for (int i = 0; i < text.length(); i++) {
      if (OPENING.indexOf(text.charAt(i)) >= 0) open++;
      if (CLOSING.indexOf(text.charAt(i)) >= 0) open--;
    }
    return open;
  }
}
