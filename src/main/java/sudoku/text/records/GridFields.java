package sudoku.text.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sudoku.text.common.DamagedGrids;
import sudoku.text.entry.GridField;
import sudoku.text.entry.GridField.Column;
import sudoku.text.entry.Options;
import sudoku.text.lines.GridLine;
import sudoku.text.lines.GridLine.Run;
import sudoku.text.lines.GridLine.Whole;
import sudoku.text.lines.GroupedGrids;

/** Lists the fields of a record that hold a grid, after those that should and do not. */
final class GridFields {
  private final GridLine record;
  private final Run puzzle;
  private final Columns columns;
  private final Options options;
  private final boolean isAligned;

  /** Takes the run that is the record's puzzle: a grid or a link. */
  GridFields(GridLine record, Run puzzle, Columns columns, Options options) {
    this.record = record;
    this.puzzle = puzzle;
    this.columns = columns;
    this.options = options;
    isAligned = columns.isAligned(record);
  }

  List<GridField> all() {
    List<GridField> fields = lost();
    for (Whole grid : record.grids()) fields.add(field(grid));
    return fields;
  }

  List<GridField> besideThePuzzle() {
    List<GridField> fields = lost();
    for (Whole grid : record.grids()) {
      if (grid.run().start() != puzzle.start()) fields.add(field(grid));
    }
    return fields;
  }

  private GridField field(Whole grid) {
    Run run = grid.run();
    return new GridField(run.text(), grid.grid(), named(record.column(run)), grid.isFull());
  }

  private Column named(int column) {
    return isAligned ? columns.heading().column(column) : Column.UNNAMED;
  }

  /** What stands where a grid should, the wrecks that are surely grids or links, and a grid in groups. */
  private List<GridField> lost() {
    Map<Integer, String> byColumn = isAligned ? inPlaceOfGrids() : new TreeMap<>();
    for (Run wreck : record.wrecks()) {
      if (DamagedGrids.isDamagedGrid(wreck.text(), options.notation())
          || DamagedGrids.hasLinkData(wreck.text()))
        byColumn.putIfAbsent(record.column(wreck), wreck.text());
    }
    String grouped = byColumn.isEmpty() ? gridInGroups() : null;
    if (grouped != null) byColumn.put(record.width(), grouped);

    List<GridField> fields = new ArrayList<>();
    byColumn.forEach((column, text) -> fields.add(GridField.of(text, null, named(column))));
    return fields;
  }

  /** Text in a key's column, such as NaN, and such a marker or a short link in place of an answer's puzzle. */
  private Map<Integer, String> inPlaceOfGrids() {
    Map<Integer, String> byColumn = new TreeMap<>();
    for (int column : columns.keys().headSet(record.width())) {
      String field = record.fields().get(column);
      if (!field.isEmpty() && !isRead(column)) byColumn.put(column, field);
    }
    int named = options.validates() ? columns.heading().indexOf(Column.PUZZLE) : -1;
    String field = named < 0 ? "" : record.fields().get(named);
    boolean isNoPuzzle = named >= 0 && (MissingValues.isMarker(field) || options.isLink(field));
    if (isNoPuzzle && !isRead(named)) byColumn.put(named, field);
    return byColumn;
  }

  /** An unfinished grid is no key, but it may be an answer. */
  private boolean isRead(int column) {
    for (Whole grid : record.grids()) {
      if ((grid.isFull() || options.validates()) && record.column(grid.run()) == column)
        return true;
    }
    return record.column(puzzle) == column;
  }

  private @Nullable String gridInGroups() {
    String text = record.text();
    if (record.grids().size() > 1 || text.length() <= 2 * options.notation().area()) return null;
    int start = GroupedGrids.startOfGrid(text, options.notation());
    return start < 0 ? null : text.substring(start);
  }
}
