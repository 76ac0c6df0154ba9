package sudoku.links.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sudoku.core.Cell;
import sudoku.core.Rules;
import sudoku.links.data.Refusals;

/** The geometry of a grid. A clue outside it stands in row or column -1 or {@code size}. */
public record Places(int size) {
  public static final Comparator<Cell> READING_ORDER =
      Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col);

  public static Places ofSupportedSize(int size) {
    if (size >= Rules.MIN_SIZE && size <= Rules.MAX_SIZE) return new Places(size);
    throw Refusals.unsupported("The puzzle has a grid of size " + size);
  }

  /** How many cells the grid has. */
  public int count() {
    return size * size;
  }

  /** The cell at a position in reading order. */
  public Cell cell(int position) {
    return new Cell(Math.floorDiv(position, size), Math.floorMod(position, size));
  }

  public boolean has(Cell cell) {
    return Math.min(cell.row(), cell.col()) >= 0 && Math.max(cell.row(), cell.col()) < size;
  }

  /** The index of the box that a position is in, where boxes are so many rows high. */
  public int box(int position, int height) {
    return position / size / height * height + position % size / (size / height);
  }

  /** The row or column that starts beside a cell outside the grid. From a corner, a diagonal. */
  public List<Cell> facing(Cell outside) {
    return has(outside) ? List.of() : ray(outside, inward(outside.row()), inward(outside.col()));
  }

  /** The cells that steps of so many rows down and columns to the right meet, up to the edge. */
  public List<Cell> ray(Cell start, int down, int right) {
    List<Cell> cells = new ArrayList<>();
    Cell next = new Cell(start.row() + down, start.col() + right);
    for (; has(next); next = new Cell(next.row() + down, next.col() + right)) cells.add(next);
    return cells;
  }

  /** The cell of the grid that is nearest to a place, by which a message names what stands there. */
  public Cell nearest(Cell place) {
    return new Cell(clamped(place.row()), clamped(place.col()));
  }

  private int clamped(int index) {
    return Math.max(0, Math.min(size - 1, index));
  }

  private int inward(int index) {
    return Integer.signum(clamped(index) - index);
  }
}
