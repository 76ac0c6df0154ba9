package sudoku.text.pictures;

import java.util.ArrayList;
import java.util.List;
import sudoku.text.common.Line;

/**
 * Tells a dashed frame from an empty row. {@code ---------} is a row below {@code 53--7----}, and a
 * frame below {@code 53..7....}.
 */
final class DashedLines {
  private DashedLines() {}

  /** Whether a line is dashes that are run together: {@code ---|---|---}, but not {@code - - -}. */
  static boolean isRule(Line row) {
    return row.words.size() < row.notation.size() && row.isDashes();
  }

  static List<Line> withoutFrames(List<Line> lines, int size) {
    List<Line> others = lines.stream().filter(line -> !line.isDashes()).toList();
    if (others.size() == lines.size() || others.isEmpty()) return lines;
    boolean dashIsEmptyCell = others.stream()
        .flatMap(line -> line.words.stream())
        .anyMatch(word -> word.contains("-") && !word.equals("-1"));
    List<Line> rows = new ArrayList<>(lines);
    // Markdown's rule may be as short as | - | - |. It comes under a title or the first row.
    Line rule = rows.get(rows.get(0).isDashes() ? 0 : 1);
    boolean isMarkdown = rule.isDashes()
        && rule.isFramed()
        && rule.width() >= size
        && rows.get(1).number == rows.get(0).number + 1;
    boolean isNeededAsRow = dashIsEmptyCell && rows.size() % size == 0;
    if (isMarkdown && !isNeededAsRow) rows.remove(rule);
    if (!dashIsEmptyCell) rows.removeIf(DashedLines::isRule);
    return rows;
  }
}
