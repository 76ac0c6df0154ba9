package sudoku.cli.bank;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sudoku.cli.terminal.Words;
import sudoku.notation.Excerpt;

/** What the input has that is neither checked nor an error: titles, and a site's own members. */
public final class Skipped {
  private static final int LINES_SHOWN = 5;
  private static final int NAMES_SHOWN = 30;

  private final List<Location> firstLines = new ArrayList<>();
  private long lines;

  /** As they are printed, with one more than is shown if there are more. */
  private final Set<String> names = new LinkedHashSet<>();

  void line(Location location) {
    if (lines++ < LINES_SHOWN) firstLines.add(location);
  }

  void member(String name) {
    if (names.size() <= NAMES_SHOWN) names.add(Excerpt.of(name));
  }

  public List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    if (lines > 0) {
      sentences.add("Passed over " + Words.count(lines, "line") + ": "
          + Words.firstOf(firstLines, lines, LINES_SHOWN) + ".");
    }
    if (!names.isEmpty()) {
      sentences.add("Ignored the " + (names.size() == 1 ? "member " : "members ")
          + Words.firstOf(names, names.size(), NAMES_SHOWN) + ".");
    }
    return sentences;
  }
}
