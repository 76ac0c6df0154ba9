package sudoku.text.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Fields;
import sudoku.text.common.Line;
import sudoku.text.common.TextLimits;
import sudoku.text.entry.Options;
import sudoku.text.lines.GridLine.Run;
import sudoku.text.lines.GridLine.Whole;

/** Looks through a line for runs of N² cells, and for a packed link. */
final class GridFinder {
  private static final int SMALLEST_GRID = Rules.MIN_SIZE * Rules.MIN_SIZE;

  private final Options options;
  private final Notation notation;

  GridFinder(Options options) {
    this.options = options;
    notation = options.notation();
  }

  /** What the line holds, or null if it has neither a grid nor a link. */
  @Nullable
  GridLine find(int number, String text) {
    Grid bare = notation.grid(text);
    if (bare != null)
      return gridLine(number, text, List.of(new Whole(new Run(0, text), bare)), List.of(), null);
    Run link = packedLink(text);
    int length = text.length() - (link == null ? 0 : link.text().length());
    if (length > TextLimits.LONGEST_LINE
        || (link == null && length < notation.area())
        || isRule(text)) return null;
    List<Whole> grids = new ArrayList<>();
    List<Run> wrecks = new ArrayList<>();
    for (Run run : Runs.in(text, notation)) {
      if (link != null && run.start() < link.end() && run.end() > link.start()) continue;
      Whole whole = whole(run);
      // The grids beside a link have the link's size.
      boolean mayFitLink = link != null && DamagedGrids.otherSize(run.text(), notation) > 0;
      if (whole != null) grids.add(whole);
      else if (mayFitLink || DamagedGrids.isWreck(run.text(), notation)) wrecks.add(run);
    }
    return link == null && grids.isEmpty() ? null : gridLine(number, text, grids, wrecks, link);
  }

  private GridLine gridLine(
      int number, String text, List<Whole> grids, List<Run> wrecks, @Nullable Run link) {
    char delimiter = delimiterBeside(link != null ? link : grids.get(0).run(), text);
    return new GridLine(
        number,
        text,
        delimiter,
        new Fields(text, delimiter),
        grids,
        wrecks,
        Optional.ofNullable(link));
  }

  /** A frame such as {@code |-----------|} may happen to have N² dashes. */
  private static boolean isRule(String text) {
    return text.indexOf('|') >= 0 && text.chars().allMatch(c -> c == '-' || c == '|' || c == ' ');
  }

  private @Nullable Run packedLink(String text) {
    int data = text.indexOf(DamagedGrids.LINK_DATA);
    if (data < 0) return null;
    int start = data;
    while (start > 0 && !Line.isSeparator(text.charAt(start - 1), notation)) start--;
    int end = Line.wordEnd(text, data, notation);
    if (!options.isLink(text.substring(start, end))) return null;
    // Its pluses may have turned into spaces, so it goes on to a delimiter, a grid or another link.
    while (text.startsWith(" ", end)) {
      int wordEnd = Line.wordEnd(text, end + 1, notation);
      if (isItem(text.substring(end + 1, wordEnd))) break;
      end = wordEnd;
    }
    return new Run(start, text.substring(start, end).strip());
  }

  private boolean isItem(String word) {
    long cells = word.codePoints().filter(notation::isCell).count();
    return (word.length() >= SMALLEST_GRID && 5 * cells >= 4L * word.length())
        || word.contains(DamagedGrids.LINK_DATA);
  }

  /** HoDoKu writes +5 for a 5 that the player placed. */
  private @Nullable Whole whole(Run run) {
    Grid grid = notation.grid(run.text());
    if (grid != null) return new Whole(run, grid);
    if (run.text().length() <= notation.area()) return null;
    Grid state = notation.grid(run.text().replace("+", ""));
    if (state == null) return null;
    Grid givens = notation.grid(run.text().replaceAll("\\+.", "0"));
    return givens == null ? null : new Whole(run, state, Optional.of(givens), false);
  }

  /** A colon counts only where no other delimiter does, and where it would not cut a link. */
  private static char delimiterBeside(Run run, String text) {
    char before = nearest(text, run.start() - 1, -1);
    char after = nearest(text, run.end(), 1);
    if (Line.DELIMITERS.indexOf(after) >= 0) return after;
    if (Line.DELIMITERS.indexOf(before) >= 0) return before;
    boolean isBesideColon = before == ':' || after == ':';
    return isBesideColon && !run.text().contains(":") ? ':' : Fields.SPACES;
  }

  /** The first character in one direction that is no space or quote; a space if there is none. */
  private static char nearest(String text, int from, int step) {
    for (int i = from; i >= 0 && i < text.length(); i += step) {
      if (" \"'`".indexOf(text.charAt(i)) < 0) return text.charAt(i);
    }
    return ' ';
  }
}
