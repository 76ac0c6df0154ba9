package sudoku.text.pictures;

import java.util.ArrayList;
import java.util.List;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.text.common.Line;
import sudoku.text.common.TextLimits;
import sudoku.text.entry.Entry;
import sudoku.text.lines.CellGrid;

/** Cuts rows that have no labels into grids, or says why they make none. */
final class RowCutter {
  private final List<Line> all;
  private final boolean wereLabelled;
  private final Notation notation;
  private final int size;
  private final Table table;
  private final BlankRows spacers;

  RowCutter(List<Line> rows, boolean wereLabelled, Notation notation) {
    this.all = rows;
    this.wereLabelled = wereLabelled;
    this.notation = notation;
    size = notation.size();
    table = new Table(rows, wereLabelled, size);
    spacers = new BlankRows(size);
  }

  /** Unreadable lines at the edges are entries of their own, if the rest then makes grids. */
  BlockReading read(String note) {
    int from = 0;
    int to = all.size();
    while (from < to && !table.reads(all.get(from))) from++;
    while (from < to && !table.reads(all.get(to - 1))) to--;
    List<Line> rows = withoutSpacing(all);
    if (from < to && spacers.makeGrids(rows)) return new BlockReading(grids(rows));

    rows = withoutSpacing(all.subList(from, to));
    if (!spacers.makeGrids(rows) || all.size() - (to - from) > TextLimits.UNREADABLE_ROWS)
      return new BlockReading(List.of(new Entry.Damaged(all.get(0).number, firstFault(note))));
    List<Entry> entries = errors(0, from);
    entries.addAll(grids(rows));
    entries.addAll(errors(to, all.size()));
    return new BlockReading(entries);
  }

  /** A row that had a label is a row, even if it is blank. */
  private List<Line> withoutSpacing(List<Line> rows) {
    return wereLabelled ? rows : spacers.withoutSpacing(rows);
  }

  private List<Entry> grids(List<Line> rows) {
    List<Entry> grids = new ArrayList<>();
    for (int top = 0; top < rows.size(); top += size)
      grids.add(grid(rows.subList(top, top + size)));
    return grids;
  }

  private Entry grid(List<Line> rows) {
    List<String> cells = new ArrayList<>();
    for (Line row : rows) {
      List<String> tokens = table.tokens(row);
      if (!notation.areCells(tokens))
        return new Entry.Damaged(rows.get(0).number, table.fault(row, cells.size() / size));
      cells.addAll(tokens);
    }
    return CellGrid.entry(rows.get(0).number, cells, notation);
  }

  private List<Entry> errors(int from, int to) {
    List<Entry> errors = new ArrayList<>();
    for (int i = from; i < to; i++) errors.add(new Entry.Damaged(all.get(i).number, fault(i)));
    return errors;
  }

  /** The fault in a line, with its row if the lines above leave no doubt of that. */
  private ReadException fault(int index) {
    boolean known = index < size && all.subList(0, index).stream().noneMatch(BlankRows::isSpacer);
    return table.fault(all.get(index), known ? index : ReadException.NOWHERE);
  }

  /** The first unreadable line, or else the number of rows. */
  private ReadException firstFault(String note) {
    for (int i = 0; i < all.size(); i++) {
      if (!table.reads(all.get(i))) return fault(i);
    }
    long blank = all.stream().filter(BlankRows::isSpacer).count();
    return ReadException.shape("From line " + all.get(0).number + " to "
        + all.get(all.size() - 1).number + " the text has " + Notation.count(all.size(), "row")
        + (blank > 0 ? ", " + blank + " of them blank" : "") + "; a grid needs " + size
        + ". Keep just its own rows together, and write an empty row with \".\" in every cell."
        + note);
  }
}
