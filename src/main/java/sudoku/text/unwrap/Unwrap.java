package sudoku.text.unwrap;

import java.util.Iterator;
import sudoku.notation.Notation;
import sudoku.text.common.Stage;
import sudoku.text.common.TextLimits;

/** Numbers the lines of a text, and sends them through each wrapper's class in turn. */
public final class Unwrap extends Stage<String, SourceLine> {
  private int number;
  private boolean isInGap;

  private Unwrap(Iterator<String> text) {
    super(text);
  }

  public static Iterator<SourceLine> lines(Iterator<String> text, Notation notation) {
    Iterator<SourceLine> lines = new Unwrap(text);
    lines = new XmlGames(lines);
    lines = new OpenSudokuSaves(lines);
    lines = new Markup(lines, notation);
    lines = new BrokenFields(lines, notation);
    lines = new PrintedArrays(lines, notation);
    lines = new Comments(lines, notation);
    return new SdkSections(lines);
  }

  /** Whether a text opens with a code tag or a name in brackets, or is one array of classic cells. */
  public static boolean isBracketed(String text) {
    String body = Notation.plain(text).strip();
    return Markup.opensWithCodeTag(body)
        || !SdkSections.name(body.lines().findFirst().orElse("")).isEmpty()
        || PrintedArrays.isOneArray(body);
  }

  @Override
  protected void take(String text) {
    number++;
    // A run of empty lines is one gap, so that a million of them cost next to nothing.
    if (text.isEmpty() && isInGap) return;
    isInGap = text.isEmpty();
    boolean mayBePadded = text.length() > TextLimits.LONGEST_LINE;
    emit(new SourceLine(number, mayBePadded ? text.strip() : text, SourceLine.Role.TEXT));
  }
}
