package sudoku.text.pictures;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Notation;
import sudoku.text.common.Line;
import sudoku.text.entry.Entry;
import sudoku.text.lines.Labels;
import sudoku.text.lines.LineKind;
import sudoku.text.pictures.LabelsOrCells.Edge;

/**
 * Takes the labels off some neighbouring rows: first a heading that counts the columns, and then a
 * column that counts the rows. Each time it reads the rows both with and without them. A heading of
 * letters never gets here, since it is a title.
 */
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

  /** Reads some rows, which may come under a title. */
  BlockReading read(List<Line> lines, @Nullable Line title) {
    List<Line> rows = DashedLines.withoutFrames(lines, size);
    if (hasMarkdownHead(rows)) {
      Line head = rows.get(0);
      BlockReading body = readBody(rows.subList(1, rows.size()), null);
      return head.words.isEmpty() ? body : body.withHeading(head);
    }
    int top = 0;
    while (top < rows.size() && rows.get(top).words.isEmpty()) top++;
    boolean titleIsHeading = title != null && Labels.isHeading(title);
    if (!titleIsHeading && top + 1 < rows.size() && mayHead(rows.get(top), rows.get(top + 1)))
      return readEachHeaded(rows, top);
    BlockReading plain = readBody(rows, title);
    if (!mayHaveFooter(rows)) {
      boolean hasSpareRow = !titleIsHeading && plain.grids() == 1 && rows.size() - top > size;
      return hasSpareRow
          ? LabelsOrCells.unlessOddLabels(plain, Edge.TOP, rows.subList(top + 1, rows.size()))
          : plain;
    }
    List<Line> body = rows.subList(0, size);
    return LabelsOrCells.choose(
        body, plain, readBody(body, title).withHeading(rows.get(size)), true);
  }

  /** A blank or counting line of bars, then the line of a dropped rule, then just enough rows. */
  private boolean hasMarkdownHead(List<Line> rows) {
    if (rows.size() != size + 1 || rows.get(1).number != rows.get(0).number + 2) return false;
    Line head = rows.get(0);
    return head.delimiter == '|' && (head.words.isEmpty() || Labels.isHeading(head));
  }

  private static boolean mayHead(Line line, Line next) {
    return Labels.isLabelledRow(next) ? Labels.isHeadingOverLabels(line) : Labels.isHeading(line);
  }

  /** Whether a last line that counts up could have taken the place of an empty row. */
  private boolean mayHaveFooter(List<Line> rows) {
    return rows.size() == size + 1
        && rows.stream().anyMatch(BlankRows::isSpacer)
        && Labels.isHeading(rows.get(size));
  }

  /** Cuts the rows wherever the heading at {@code firstTop} comes again, above another grid. */
  private BlockReading readEachHeaded(List<Line> rows, int firstTop) {
    List<Entry> entries = new ArrayList<>();
    List<Line> headings = new ArrayList<>();
    int from = 0;
    int top = firstTop;
    while (from < rows.size()) {
      int to = nextHeading(rows, top);
      BlockReading table = readHeaded(rows.subList(from, to), top - from);
      entries.addAll(table.entries());
      headings.addAll(table.headings());
      from = to;
      top = to;
    }
    return new BlockReading(entries, headings);
  }

  /** Where the row at {@code top} comes again, after a spacer or in step; else the end. */
  private int nextHeading(List<Line> rows, int top) {
    int earliest = top + size + 1;
    for (int next = earliest; next < rows.size(); next++) {
      boolean isInStep = next == earliest && rows.size() % (size + 1) == 0;
      boolean isApart = isInStep || BlankRows.isSpacer(rows.get(next - 1));
      if (isApart && rows.get(next).words.equals(rows.get(top).words)) return next;
    }
    return rows.size();
  }

  /** Reads rows both with and without the one at {@code top}, which counts up as a heading does. */
  private BlockReading readHeaded(List<Line> rows, int top) {
    Line head = rows.get(top);
    List<Line> body = rows.subList(top + 1, rows.size());
    BlockReading plain = readBody(rows, null);
    BlockReading headed = readBody(body, head).withHeading(head);
    boolean couldBeCells = !head.drawn.isEmpty() && LineKind.isRow(head);
    if (!couldBeCells) {
      boolean isBetterPlain =
          plain.grids() > headed.grids() && plain.grids() == plain.entries().size();
      return isBetterPlain || body.isEmpty() ? plain : headed;
    }
    // Counting the rows settles it, unless some are blank and so may be no rows at all.
    if (plain.grids() * size == body.size() + 1) return plain;
    if (body.stream().noneMatch(BlankRows::isSpacer))
      return body.size() % size == 0 ? headed : plain;
    if (plain.grids() + headed.grids() == 0) return plain;
    boolean endsEmpty = body.get(Math.min(size, body.size()) - 1).words.isEmpty();
    return LabelsOrCells.choose(body, plain, headed, opensWithOne(head) && endsEmpty);
  }

  /** Reads rows both with and without a first column that counts up. */
  private BlockReading readBody(List<Line> rows, @Nullable Line above) {
    BlockReading plain = new RowCutter(rows, false, notation).read(note);
    List<Line> filled =
        rows.stream().filter(row -> !row.words.isEmpty() && !row.isDashes()).toList();
    List<Line> rests = Labels.removed(filled);
    if (rests.size() < 2) {
      boolean hasSpareColumn =
          plain.grids() == 1 && filled.stream().allMatch(this::endsInSpareField);
      return hasSpareColumn ? LabelsOrCells.unlessOddLabels(plain, Edge.LEFT, filled) : plain;
    }
    if (above != null && Labels.isShortHeading(above)) {
      return BlockReading.refused(
          filled.get(0).number,
          "The heading on line " + above.number + " names " + (size - 1)
              + " columns beside the labels; a grid needs " + size + ".");
    }
    // With N tokens after its label, a row that is unreadable either way has a bad cell, as R's NA.
    boolean hasBadCell = plain.grids() == 0 && !rests.get(0).cut(size).isEmpty();
    if (!LineKind.isRow(rests.get(0)) && !hasBadCell) return plain;
    BlockReading labelled = new RowCutter(rests, true, notation).read(note);
    if (plain.grids() > labelled.grids()) return plain;
    Line first = filled.get(0);
    boolean hasColumnForLabels = first.isFramed() || (above != null && hasCorner(above));
    return LabelsOrCells.choose(
        filled, plain, labelled, opensWithOne(first) && !hasColumnForLabels);
  }

  private boolean endsInSpareField(Line row) {
    return row.width() > size && row.fields.get(row.fields.size() - 1).isEmpty();
  }

  /** Whether a heading has a field before its names, as {@code ,A,B,C…} does. */
  private boolean hasCorner(Line heading) {
    return heading.fields.size() > size
        && heading.words.size() >= size
        && heading.cut(size).isEmpty();
  }

  /** A count from 0 or A is no run of digits, so only one from 1 leaves a doubt. */
  private boolean opensWithOne(Line line) {
    return notation.cell(line.words.get(0)) == 1;
  }
}
