package sudoku.text.unwrap;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.text.common.Stage;
import sudoku.text.unwrap.SourceLine.Role;

/**
 * Marks the sections of an .sdk file. {@code [Puzzle]} and {@code [State]} hold a saved game. One that
 * holds a player's marks is skipped, up to the next gap, comment or section. Any other name in
 * brackets, such as {@code [Hard]}, is a title.
 */
public final class SdkSections extends Stage<SourceLine, SourceLine> {
  public static final String PUZZLE = "puzzle";
  public static final String STATE = "state";
  private static final List<String> OF_MARKS =
      List.of("pencilmarks", "candidates", "colours", "colors");

  /** A name in brackets, with at most the padding that a spreadsheet adds. */
  private static final Pattern HEADING = Pattern.compile(
      "[\\s,;|\"'`]*+\\[(?=[\\d ./#-]*+\\p{L})([\\p{L}\\d ./#_-]++)][\\s,;|\"'`]*+");

  private boolean isSdk;
  private boolean skipping;

  SdkSections(Iterator<SourceLine> lines) {
    super(lines);
  }

  /** The name of the section that a line opens, in lower case and with no spaces; or "". */
  static String name(String line) {
    if (line.indexOf('[') < 0) return "";
    Matcher heading = HEADING.matcher(line);
    return heading.matches() ? heading.group(1).toLowerCase(Locale.ROOT).replace(" ", "") : "";
  }

  @Override
  protected void take(SourceLine line) {
    String name = line.isOpen() ? name(line.text()) : "";
    if (line.text().isBlank() || line.role() == Role.COMMENT) skipping = false;
    if (!name.isEmpty()) {
      skipping = OF_MARKS.contains(name);
      boolean isOfAGame = name.equals(PUZZLE) || name.equals(STATE);
      isSdk |= isOfAGame || skipping;
      if (isSdk) emit(line.with(name).as(Role.SECTION));
      if (isOfAGame) return;
    }
    emit(skipping ? line.as(Role.SKIPPED) : line);
  }
}
