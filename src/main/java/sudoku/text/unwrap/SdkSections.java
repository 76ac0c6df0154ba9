package sudoku.text.unwrap;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.text.common.Stage;
import sudoku.text.unwrap.SourceLine.Role;

/**
 * Marks the sections of an .sdk file. {@code [Puzzle]} and {@code [State]} hold grids. Any other
 * section is skipped, up to the next gap, comment or section.
 */
public final class SdkSections extends Stage<SourceLine, SourceLine> {
  public static final String PUZZLE = "puzzle";
  public static final String STATE = "state";

  private static final List<String> KNOWN = List.of(PUZZLE, STATE, "pencilmarks", "colours");

  /** A name in brackets, with at most the padding that a spreadsheet adds. */
  private static final Pattern HEADING =
      Pattern.compile("[\\s,;|\"'`]*+\\[([A-Za-z ]++)][\\s,;|\"'`]*+");

  private boolean isSdk;
  private boolean skipping;

  SdkSections(Iterator<SourceLine> lines) {
    super(lines);
  }

  static boolean isKnown(String line) {
    return KNOWN.contains(name(line));
  }

  /** The name of the section that a line opens, in lower case; or "". */
  private static String name(String line) {
    if (line.indexOf('[') < 0) return "";
    Matcher heading = HEADING.matcher(line);
    return heading.matches() ? heading.group(1).toLowerCase(Locale.ROOT) : "";
  }

  @Override
  protected void take(SourceLine line) {
    String name = line.isOpen() ? name(line.text()) : "";
    isSdk |= KNOWN.contains(name);
    // In any other text, [Easy] is a title. So is [Solution] here, since a key is worth checking.
    if (isSdk && !name.isEmpty()) {
      skipping = !List.of(PUZZLE, STATE, "solution").contains(name);
      emit(line.with(name).as(Role.SECTION));
      if (!name.equals(PUZZLE) && !name.equals(STATE)) emit(line.as(Role.SKIPPED));
      return;
    }
    if (line.text().isBlank() || line.role() == Role.COMMENT) skipping = false;
    emit(skipping && line.role() != Role.WRAPPING ? line.as(Role.SKIPPED) : line);
  }
}
