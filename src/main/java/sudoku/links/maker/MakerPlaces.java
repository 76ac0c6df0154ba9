package sudoku.links.maker;

import java.util.List;
import sudoku.core.Cell;
import sudoku.links.data.Node;
import sudoku.links.data.Refusals;
import sudoku.links.puzzle.Places;

/** How Sudoku Maker numbers the places of a grid. Each kind counts from 0, in reading order. */
record MakerPlaces(Places grid) {
  List<Cell> cells(Node list) {
    return list.elements().stream().map(this::cell).toList();
  }

  private Cell cell(Node number) {
    Cell cell = grid.cell(number.number());
    if (grid.has(cell)) return cell;
    throw Refusals.slip("A part of the " + number.part() + " is at " + cell + ", off the grid.");
  }

  List<List<Cell>> lines(Node lists) {
    return lists.elements().stream().map(this::cells).toList();
  }

  /** The two cells at an edge. Each row has the edges left of its cells, then those below them. */
  List<Cell> edge(Node number) {
    Cell edge = new Places(2 * grid.size()).cell(number.number());
    int row = edge.row();
    int col = edge.col() % grid.size();
    return edge.col() < grid.size()
        ? List.of(new Cell(row, col - 1), new Cell(row, col))
        : List.of(new Cell(row, col), new Cell(row + 1, col));
  }

  /** The four cells round a corner. A row has one more corner than it has cells. */
  List<Cell> corner(Node number) {
    Cell corner = new Places(grid.size() + 1).cell(number.number());
    int row = corner.row();
    int col = corner.col();
    return List.of(
        new Cell(row - 1, col - 1), new Cell(row - 1, col), new Cell(row, col - 1), corner);
  }

  /** A cell of the grid with a ring of cells round it. */
  Cell outerCell(Node number) {
    Cell ringed = new Places(grid.size() + 2).cell(number.number());
    return new Cell(ringed.row() - 1, ringed.col() - 1);
  }

  /** The diagonal from an outer cell, whichever way leads into the grid. */
  List<Cell> diagonal(Cell outside, boolean isRising) {
    int right = isRising ? -1 : 1;
    List<Cell> downward = grid.ray(outside, 1, right);
    return downward.isEmpty() ? grid.ray(outside, -1, -right) : downward;
  }
}
