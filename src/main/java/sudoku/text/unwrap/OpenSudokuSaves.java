package sudoku.text.unwrap;

import java.util.Iterator;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.text.common.Stage;
import sudoku.text.common.TextLimits;
import sudoku.text.unwrap.SourceLine.Role;

/**
 * Rewrites a game that OpenSudoku saved as a run of cells, with a plus before each digit that the
 * player placed. It saves {@code version: 1}, a line break, and then {@code digit|notes|editable|}
 * for each of 81 cells. Version 4 has two fields of notes.
 */
final class OpenSudokuSaves extends Stage<SourceLine, SourceLine> {
  private static final int CELLS = 81;

  /** In XML the line break may be an entity. */
  private static final Pattern VERSION =
      Pattern.compile("\\s*+version: [1-4](?:&#10;|&#x[aA];|\\s++|$)");

  /** A line with nothing but a version, whose cells may be on the next. */
  private @Nullable SourceLine version;

  OpenSudokuSaves(Iterator<SourceLine> lines) {
    super(lines);
  }

  @Override
  protected void take(SourceLine line) {
    String text = line.text();
    if (version != null && tookAsGame(version, text)) {
      version = null;
      return;
    }
    finish();
    Matcher start = text.contains("version: ") ? VERSION.matcher(text) : null;
    if (start == null || !start.lookingAt()) emit(line);
    else if (start.end() == text.length()) version = line;
    else if (!tookAsGame(line, text.substring(start.end()))) emit(line);
  }

  @Override
  protected void finish() {
    if (version != null) emit(version);
    version = null;
  }

  private boolean tookAsGame(SourceLine first, String rest) {
    String run =
        rest.length() > TextLimits.LONGEST_LINE ? null : run(rest.split("\"", 2)[0].strip());
    if (run != null) emit(new SourceLine(first.number(), run, Role.GAME));
    return run != null;
  }

  private static @Nullable String run(String saved) {
    StringTokenizer fields = new StringTokenizer(saved, "|");
    int count = fields.countTokens();
    if (count != 3 * CELLS && count != 4 * CELLS) return null;
    StringBuilder run = new StringBuilder();
    while (fields.hasMoreTokens()) {
      String digit = fields.nextToken();
      for (int notes = count / CELLS - 2; notes > 0; notes--) fields.nextToken();
      String editable = fields.nextToken();
      if (digit.length() != 1 || !(editable.equals("0") || editable.equals("1"))) return null;
      boolean isPlaced = editable.equals("1") && !digit.equals("0");
      run.append(isPlaced ? "+" : "").append(digit);
    }
    return run.toString();
  }
}
