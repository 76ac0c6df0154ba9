package sudoku.text.unwrap;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Fields;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;

/**
 * Joins the lines of a CSV record that has a line break in a quoted field, such as a note. Quotes
 * that have a grid inside them, or no grid outside, are left as they are.
 */
final class BrokenFields extends Stage<SourceLine, SourceLine> {
  private static final int MOST_LINES = 100;

  private final Notation notation;

  /** The lines of a record whose quotation is still open. */
  private final List<SourceLine> held = new ArrayList<>();

  /** What those have inside the quotations that a line break cuts, and what they have outside. */
  private final StringBuilder inside = new StringBuilder();

  private final StringBuilder outside = new StringBuilder();

  BrokenFields(Iterator<SourceLine> lines, Notation notation) {
    super(lines);
    this.notation = notation;
  }

  @Override
  protected void take(SourceLine line) {
    String text = line.text();
    if (!line.isOpen() || (held.isEmpty() && openQuote(text, 0) == text.length())) {
      finish();
      emit(line);
      return;
    }
    int close = held.isEmpty() ? -1 : Fields.quotationEnd(text, 0);
    int open = close == text.length() ? close : openQuote(text, close + 1);
    String quoted = text.substring(0, Math.max(0, close)) + text.substring(open);
    inside.append(quoted);
    if (close < open) outside.append(text, close + 1, open);
    held.add(line);

    boolean isClosed = close < text.length() && open == text.length();
    if (isClosed && hasGrid(outside) && !hasGrid(inside)) join();
    else if (isClosed || held.size() == MOST_LINES || hasGrid(quoted)) finish();
  }

  private boolean hasGrid(CharSequence characters) {
    String text = characters.toString();
    return DamagedGrids.hasMuchOfAGrid(text, notation) || DamagedGrids.hasLinkData(text);
  }

  /** Where a field opens a quotation that the line does not close; or the line's length. */
  private static int openQuote(String text, int from) {
    for (int at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
      if (at > 0 && Line.DELIMITERS.indexOf(text.charAt(at - 1)) < 0) continue;
      int close = Fields.quotationEnd(text, at + 1);
      if (close == text.length()) return at;
      at = close;
    }
    return text.length();
  }

  private void join() {
    SourceLine first = held.get(0);
    String record = String.join(" ", held.stream().map(SourceLine::text).toList());
    held.clear();
    held.add(first.with(record));
    finish();
  }

  @Override
  protected void finish() {
    if (held.isEmpty()) return;
    for (SourceLine line : held) emit(line);
    held.clear();
    inside.setLength(0);
    outside.setLength(0);
  }
}
