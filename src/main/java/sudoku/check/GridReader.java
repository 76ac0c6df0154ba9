package sudoku.check;

import static sudoku.notation.ReadException.NOWHERE;

import java.util.List;
import sudoku.core.Grid;
import sudoku.json.Json;
import sudoku.links.Links;
import sudoku.notation.GridFaults;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.notation.ReadException.Remedy;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.GridText;
import sudoku.text.entry.Entry;

/** Reads a grid from any of its JSON shapes: rows, one array of cells, row strings or a text. */
final class GridReader {
  private final Notation notation;
  private final int size;

  GridReader(Notation notation) {
    this.notation = notation;
    size = notation.size();
  }

  /** A puzzle, with any key that a text has for it. */
  Entry.Grids puzzle(Json value) {
    return value.isString() ? text(value, Task.ANALYZE) : new Entry.Grids(1, grid(value));
  }

  /** The grid to validate in a text, with any puzzle that the text has for it. */
  Entry.Grids attempt(Json text) {
    return text(text, Task.VALIDATE);
  }

  Grid grid(Json grid) {
    if (grid.isString()) return attempt(grid).grid();
    if (!grid.isArray()) throw grid.mustBe(Code.INVALID_SHAPE, "an array of rows or a string");
    List<Json> parts = grid.children;
    boolean flat = parts.size() == size * size && !isRow(parts.get(0));
    if (!flat && parts.size() != size) throw Problem.of(wrongLength(grid), grid.pointer());
    int[][] rows = new int[size][];
    for (int row = 0; row < size; row++) {
      rows[row] =
          flat ? cells(parts.subList(row * size, (row + 1) * size), row) : row(parts.get(row), row);
    }
    return Grid.of(rows);
  }

  private Entry.Grids text(Json text, Task task) {
    try {
      Entry entry = task == Task.VALIDATE
          ? GridText.attempt(text.text, notation, Links.IS_LINK)
          : GridText.puzzle(text.text, notation, Links.IS_LINK);
      if (entry instanceof Entry.Grids grids) return alone(grids, text);
      throw text.problem(
          Code.INVALID_REQUEST,
          "A link brings its own puzzle and rules, so it cannot stand for a grid. Give it as the puzzle, or by itself.");
    } catch (ReadException e) {
      throw Problem.of(e, text.pointer());
    }
  }

  /**
   * Refuses a record that has a full grid, and also something that was not checked. In a batch that
   * is a warning, but a caller with one record looks only at the verdict.
   */
  static Entry.Grids alone(Entry.Grids record, Json text) {
    if (record.unreadKey().isEmpty()) return record;
    if (record.key().isEmpty() && record.grid().emptyCells() > 0) return record;
    throw text.problem(Code.INVALID_SHAPE, record.unreadKey().get());
  }

  private int[] row(Json row, int index) {
    if (row.isString()) {
      try {
        return GridText.row(row.text, index, notation);
      } catch (ReadException e) {
        throw Problem.of(e, row.pointer());
      }
    }
    int count = row.children.size();
    if (row.isArray() && count == size) return cells(row.children, index);
    String name = "Row " + (index + 1);
    if (row.isArray()) {
      String found = name + " has " + Notation.count(count, "cell") + "; it needs " + size + ".";
      throw Problem.of(
          new GridFaults(notation).wrongCellCount(found, count, size, index), row.pointer());
    }
    String detail =
        name + " is " + row.describe() + "; it must be an array or a string of " + size + " cells.";
    throw row.problem(Code.INVALID_SHAPE, detail).at("row", index);
  }

  private int[] cells(List<Json> cells, int row) {
    int[] values = new int[size];
    for (int col = 0; col < size; col++) {
      Json cell = cells.get(col);
      if (cell.isNull()) continue;
      long value =
          cell.isNumber() || cell.isString() ? notation.cell(cell.text) : Notation.UNREADABLE;
      if (value == Notation.UNREADABLE) {
        String found = "Cell r" + (row + 1) + "c" + (col + 1) + " is " + cell.describe() + ".";
        throw Problem.of(
            new GridFaults(notation).unreadableCell(found, cell.text, row, col), cell.pointer());
      }
      values[col] = (int) value;
    }
    return values;
  }

  private boolean isRow(Json part) {
    return part.isArray()
        || (part.isString()
            && part.text.strip().length() >= size
            && notation.cell(part.text) == Notation.UNREADABLE);
  }

  private ReadException wrongLength(Json grid) {
    int count = grid.children.size();
    Json first = count == 0 ? grid : grid.children.get(0);
    if (first.isArray() && !first.children.isEmpty() && first.children.get(0).isArray()) {
      String found = "The array holds " + Notation.count(count, "grid")
          + ". One grid by itself is expected here.";
      return ReadException.shape(found, Remedy.READ_AS_BATCH, NOWHERE);
    }
    if (first.isArray() || (first.isString() && count < 2 * size) || isRow(first)) {
      String found = "The grid has " + Notation.count(count, "row") + "; it needs " + size + ".";
      return new GridFaults(notation).wrongSize(found, NOWHERE);
    }
    String found =
        "The grid has " + Notation.count(count, "cell") + "; it needs " + size * size + ".";
    return new GridFaults(notation).wrongCellCount(found, count, size * size, NOWHERE);
  }
}
