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

  /** The grid, with whatever a text has beside it. */
  Entry.Grids entry(Json value) {
    return value.isString() ? text(value) : new Entry.Grids(1, grid(value));
  }

  Grid grid(Json grid) {
    if (grid.isString()) return text(grid).grid();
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

  private Entry.Grids text(Json text) {
    try {
      if (GridText.one(text.text, notation, Links.IS_LINK) instanceof Entry.Grids grids)
        return grids;
      throw text.problem(
          Code.INVALID_REQUEST,
          "A link brings its own puzzle and rules, so it cannot stand for a grid. Give it as the puzzle, or by itself.");
    } catch (ReadException e) {
      throw Problem.of(e, text.pointer());
    }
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
