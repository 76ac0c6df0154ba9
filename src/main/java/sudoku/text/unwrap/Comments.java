package sudoku.text.unwrap;

import java.util.Iterator;
import java.util.regex.Pattern;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;
import sudoku.text.unwrap.SourceLine.Role;

/**
 * Marks the lines whose first word starts with {@code #}, {@code %} or {@code //}, unless that word
 * is a spreadsheet's error such as {@code #N/A}.
 */
final class Comments extends Stage<SourceLine, SourceLine> {
  /** A spreadsheet writes ######## for a date that does not fit. A record's other fields follow. */
  private static final Pattern OVERFLOWED_FIELD = Pattern.compile("#{4,}+[,;\\t]\\D*+\\d");

  private final Notation notation;

  Comments(Iterator<SourceLine> lines, Notation notation) {
    super(lines);
    this.notation = notation;
  }

  @Override
  protected void take(SourceLine line) {
    emit(line.isOpen() && isComment(line.text()) ? line.as(Role.COMMENT) : line);
  }

  private boolean isComment(String text) {
    int start = 0;
    while (start < text.length() && Line.isSeparator(text.charAt(start), notation)) start++;
    boolean hasMark =
        text.startsWith("#", start) || text.startsWith("%", start) || text.startsWith("//", start);
    if (!hasMark || notation.isCell(text.charAt(start))) return false;
    if (OVERFLOWED_FIELD.matcher(text).lookingAt()) return false;
    return !DamagedGrids.isSpreadsheetError(
        text.substring(start, Line.wordEnd(text, start, notation)));
  }
}
