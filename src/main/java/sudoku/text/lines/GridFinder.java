package sudoku.text.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Fields;
import sudoku.text.common.Line;
import sudoku.text.common.TextLimits;
import sudoku.text.entry.Options;
import sudoku.text.lines.GridLine.Run;
import sudoku.text.lines.GridLine.Whole;

/** Looks through a line for runs of N² cells, and in a batch for a packed link. */
final class GridFinder {
  /** What stands round a grid in a URL or a record, besides the separators of any line. */
  private static final String PUNCTUATION = ":=#&/<>";

  /** How packed JSON starts, and so the data of every link that can be opened. */
  private static final String PACKED = "N4Ig";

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
    Run link = options.many() ? packedLink(text) : null;
    int length = text.length() - (link == null ? 0 : link.text().length());
    if (length > TextLimits.LONGEST_LINE
        || (link == null && length < notation.area())
        || isRule(text)) return null;
    List<Whole> grids = new ArrayList<>();
    List<Run> wrecks = new ArrayList<>();
    for (Run run : runs(text)) {
      Whole whole = whole(run);
      if (whole != null) grids.add(whole);
      else if (DamagedGrids.isWreck(run.text(), notation)) wrecks.add(run);
    }
    if (link != null
        && grids.stream().allMatch(grid -> grid.isFull() && grid.run().start() > link.end())) {
      wrecks.removeIf(wreck -> wreck.start() < link.end());
      return gridLine(number, text, grids, wrecks, link);
    }
    return grids.isEmpty() ? null : gridLine(number, text, grids, wrecks, null);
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
    int data = text.indexOf(PACKED);
    if (data < 0) return null;
    int start = data;
    while (start > 0 && !Line.isSeparator(text.charAt(start - 1), notation)) start--;
    String word = text.substring(start, Line.wordEnd(text, data, notation));
    return options.isLink(word) ? new Run(start, word) : null;
  }

  /** The words of a line. One that is longer than a grid is cut at its punctuation as well. */
  private List<Run> runs(String text) {
    List<Run> runs = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      Run word = new Run(start, text.substring(start, Line.wordEnd(text, start, notation)));
      if (word.text().length() > notation.area()) cutAtPunctuation(word, runs);
      else if (!word.text().isEmpty()) runs.add(word);
      start = word.end() + 1;
    }
    return runs;
  }

  /** A question mark is an empty cell, except for the first one in a URL. */
  private void cutAtPunctuation(Run word, List<Run> runs) {
    String text = word.text();
    int query = text.contains("://") ? text.indexOf('?') : -1;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      boolean isEnd = i == text.length()
          || i == query
          || (PUNCTUATION.indexOf(text.charAt(i)) >= 0 && !notation.isCell(text.charAt(i)));
      if (!isEnd) continue;
      if (i > start) runs.add(new Run(word.start() + start, text.substring(start, i)));
      start = i + 1;
    }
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
