package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds titles until what follows shows whether one is a link, or a bank's line with no grid. */
final class Titles {
  private static final int MOST = 100;

  private final Predicate<String> isLink;
  private final boolean many;
  private final Queue<Entry> entries;
  private final List<Line> waiting = new ArrayList<>();

  /** The last line that had a grid among other words, and the title above the first such. */
  private @Nullable Line record;

  private String header = "";

  Titles(Predicate<String> isLink, boolean many, Queue<Entry> entries) {
    this.isLink = isLink;
    this.many = many;
    this.entries = entries;
  }

  boolean isLink(String line) {
    return isLink.test(line.strip());
  }

  void add(Line title) {
    if (waiting.size() == MOST) settle(false, null);
    waiting.add(title);
  }

  /** Rows follow, so the titles were titles, and any bank has ended. */
  void clear() {
    waiting.clear();
    record = null;
  }

  void settle(boolean gridFollows, @Nullable Line next) {
    Line model = next != null && next.words.size() > 1 ? next : record;
    Line previous = null;
    for (Line title : waiting) {
      if (isLink(title.text)) {
        if (!gridFollows) entries.add(new Entry.Link(title.number, title.text.strip()));
      } else if (many && model != null && hasLostItsGrid(title, model, previous)) {
        entries.add(Entry.Damaged.of(
            title.number,
            "Line " + title.number + " has no grid where the lines round it have one: "
                + Excerpt.of(title.text.strip()) + ". Mend it or remove it."));
      } else if (record == null) {
        header = title.text;
        previous = title;
      }
    }
    waiting.clear();
    record = model;
  }

  private boolean hasLostItsGrid(Line title, Line model, @Nullable Line previous) {
    if (isNumberedAlike(title.words.get(0), model.words.get(0))) return true;
    if (!hasFieldsLike(title, model)) return false;
    if (record != null) return !title.text.equals(header);
    return previous != null
        && hasFieldsLike(previous, model)
        && !previous.fields.contains("")
        && title.fields.contains("");
  }

  private static boolean hasFieldsLike(Line line, Line model) {
    return line.delimiter == model.delimiter
        && line.fields.size() == model.fields.size()
        && line.fields.size() > 1;
  }

  /** As p3 and p14 are. */
  private static boolean isNumberedAlike(String id, String other) {
    int stem = id.length();
    while (stem > 0 && Character.isDigit(id.charAt(stem - 1))) stem--;
    return stem < id.length()
        && stem < other.length()
        && id.regionMatches(0, other, 0, stem)
        && Character.isDigit(other.charAt(stem));
  }
}
