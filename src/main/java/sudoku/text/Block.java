package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;

/** Decides which of some neighbouring rows are rules, and whether there are labels to take off. */
final class Block {
  private final Notation notation;
  private final int size;

  /** Ends the message about a wrong number of rows. */
  private final String note;

  Block(Notation notation, String note) {
    this.notation = notation;
    this.note = note;
    size = notation.size();
  }

  /** The entries in some rows, which may come under a title. */
  List<Entry> read(List<Line> lines, @Nullable Line title) {
    List<Line> rows = withoutRules(lines);
    if (hasMarkdownHead(rows)) return readBody(rows.subList(1, rows.size()), null);
    int top = 0;
    while (top < rows.size() && rows.get(top).words.isEmpty()) top++;
    boolean mayHaveHeading = top + 1 < rows.size()
        && (title == null || !Labels.isHeading(title, false))
        && Labels.isHeading(rows.get(top), Labels.isLabelledRow(rows.get(top + 1)));
    if (mayHaveHeading) return readEachHeaded(rows, top);
    List<Entry> plain = readBody(rows, title);
    if (!mayHaveFooter(rows)) return plain;
    List<Line> body = rows.subList(0, size);
    return choose(body, plain, readBody(body, title), true);
  }

  /** Whether a last line that counts up could have taken the place of an empty row. */
  private boolean mayHaveFooter(List<Line> rows) {
    return rows.size() == size + 1
        && rows.stream().anyMatch(Rows::isSpacer)
        && Labels.isHeading(rows.get(size), false);
  }

  /** Cuts the rows wherever the heading at {@code first} comes again, above another grid. */
  private List<Entry> readEachHeaded(List<Line> rows, int first) {
    List<Entry> entries = new ArrayList<>();
    int from = 0;
    int top = first;
    for (int next = top + size + 1; next < rows.size(); next++) {
      boolean isApart = Rows.isSpacer(rows.get(next - 1))
          || (next == top + size + 1 && rows.size() % (size + 1) == 0);
      if (next <= top + size || !isApart || !rows.get(next).text.equals(rows.get(top).text))
        continue;
      entries.addAll(readHeaded(rows.subList(from, next), top - from));
      from = top = next;
    }
    entries.addAll(readHeaded(rows.subList(from, rows.size()), top - from));
    return entries;
  }

  /** Reads rows both with and without the one at {@code top}, which counts up as a heading does. */
  private List<Entry> readHeaded(List<Line> rows, int top) {
    Line head = rows.get(top);
    List<Line> body = rows.subList(top + 1, rows.size());
    List<Entry> plain = readBody(rows, null);
    List<Entry> headed = readBody(body, head);
    boolean couldBeCells = !head.drawn.isEmpty() && Kind.isRow(head);
    if (!couldBeCells) return grids(plain) > grids(headed) || body.isEmpty() ? plain : headed;
    // Counting the rows settles it, unless some are blank and so may be no rows at all.
    if (grids(plain) * size == body.size() + 1) return plain;
    if (body.stream().noneMatch(Rows::isSpacer)) return body.size() % size == 0 ? headed : plain;
    if (grids(plain) + grids(headed) == 0) return plain;
    boolean endsEmpty = body.get(Math.min(size, body.size()) - 1).words.isEmpty();
    return choose(body, plain, headed, opensWithOne(head) && endsEmpty);
  }

  /** Reads rows both with and without a first column that counts up. */
  private List<Entry> readBody(List<Line> rows, @Nullable Line above) {
    List<Entry> plain = new Rows(rows, false, notation).entries(note);
    List<Line> filled =
        rows.stream().filter(row -> !row.words.isEmpty() && !row.isDashes()).toList();
    List<Line> rests = Labels.removed(filled);
    if (rests.size() < 2) return plain;
    if (above != null && Labels.isShortHeading(above))
      return List.of(Entry.Damaged.of(
          above.number,
          "The heading on line " + above.number + " names " + (size - 1)
              + " columns beside the labels; a grid needs " + size + "."));
    if (!Kind.isRow(rests.get(0))) return plain;
    List<Entry> labelled = new Rows(rests, true, notation).entries(note);
    if (grids(plain) > grids(labelled)) return plain;
    boolean hasCorner = above != null
        && above.fields.size() > size
        && above.words.size() >= size
        && above.cut(size).isEmpty();
    Line first = filled.get(0);
    return choose(filled, plain, labelled, opensWithOne(first) && !hasCorner && !first.isFramed());
  }

  /**
   * Digits in order are cells if a blank row or column is spare, and labels if it is the grid's.
   * It is spare if the rows write their empty cells out, or make a solution without it. The digits
   * are labels if as cells they would be givens that clash.
   */
  private List<Entry> choose(
      List<Line> rows, List<Entry> plain, List<Entry> labelled, boolean inDoubt) {
    if (grids(labelled) > grids(plain) || !(plain.get(0) instanceof Entry.Grids first))
      return labelled;
    boolean writesEmpties = rows.stream()
        .flatMap(row -> row.words.stream().skip(1))
        .anyMatch(word -> notation.cell(word) == Grid.EMPTY);
    boolean isFull = first.grid().emptyCells() == 0;
    boolean clashes = hasRepeat(first.grid());
    if (writesEmpties || (isFull && !clashes)) return plain;
    if (grids(labelled) > 0 && (!inDoubt || (clashes && !isFull))) return labelled;
    return List.of(
        Entry.Damaged.of(
            first.line(),
            "The digits in order from line " + first.line()
                + " may be labels or cells. Remove the labels, or the blank rows and columns that are not part of the grid."));
  }

  private static long grids(List<Entry> reading) {
    return reading.stream().filter(Entry.Grids.class::isInstance).count();
  }

  private boolean opensWithOne(Line line) {
    return notation.cell(line.words.get(0)) == 1;
  }

  private boolean hasRepeat(Grid grid) {
    for (int i = 0; i < size * size; i++) {
      int value = grid.get(i / size, i % size);
      for (int other = 0; other < size && value != Grid.EMPTY; other++) {
        if (other < i / size && grid.get(other, i % size) == value) return true;
        if (other < i % size && grid.get(i / size, other) == value) return true;
      }
    }
    return false;
  }

  /** A blank or counting line of bars, then a rule, then just enough rows. */
  private boolean hasMarkdownHead(List<Line> rows) {
    if (rows.size() != size + 1 || rows.get(1).number != rows.get(0).number + 2) return false;
    Line head = rows.get(0);
    return head.delimiter == '|' && (head.words.isEmpty() || Labels.isHeading(head, false));
  }

  /** A run of dashes is a row only where the other rows write an empty cell as a dash. */
  private List<Line> withoutRules(List<Line> lines) {
    List<Line> others = lines.stream().filter(line -> !line.isDashes()).toList();
    if (others.size() == lines.size() || others.isEmpty()) return lines;
    boolean dashIsEmpty = others.stream()
        .flatMap(line -> line.words.stream())
        .anyMatch(word -> word.contains("-") && !word.equals("-1"));
    List<Line> rows = new ArrayList<>(lines);
    // Markdown's rule may be as short as | - | - |. It comes under a title or the first row.
    Line rule = rows.get(rows.get(0).isDashes() ? 0 : 1);
    boolean isMarkdown = rule.isDashes()
        && rule.isFramed()
        && rule.fields.size() >= size + 2
        && rows.get(1).number == rows.get(0).number + 1;
    if (isMarkdown && (!dashIsEmpty || rows.size() % size != 0)) rows.remove(rule);
    if (!dashIsEmpty) rows.removeIf(Rows::isRule);
    return rows;
  }
}
