package sudoku.text.lines;

import java.util.ArrayList;
import java.util.List;
import sudoku.notation.Notation;
import sudoku.text.common.Line;
import sudoku.text.lines.GridLine.Run;

/** Cuts a line into the runs of characters that could each be a grid. */
final class Runs {
  /** What stands round a grid in a URL or a record, besides the separators of any line. */
  private static final String PUNCTUATION = ":=#&/<>";

  private Runs() {}

  /** The words of a line. One that is longer than a grid is cut at its punctuation as well. */
  static List<Run> in(String text, Notation notation) {
    List<Run> runs = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      Run word = new Run(start, text.substring(start, Line.wordEnd(text, start, notation)));
      if (word.text().length() > notation.area()) runs.addAll(cutAtPunctuation(word, notation));
      else if (!word.text().isEmpty()) runs.add(word);
      start = word.end() + 1;
    }
    return runs;
  }

  /** A question mark is an empty cell, except for the first one in a URL. */
  static List<Run> cutAtPunctuation(Run word, Notation notation) {
    List<Run> runs = new ArrayList<>();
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
    return runs;
  }
}
