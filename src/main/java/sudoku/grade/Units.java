package sudoku.grade;

import sudoku.core.Rules;

/**
 * The rows, columns and boxes of a grid, numbered in that order, and how they cross. A cell is its
 * number in reading order, and a unit's cells have positions from 0, also in reading order.
 */
final class Units {
  /** Where a technique looks. */
  enum Among {
    LINES,
    BOXES
  }

  /** A cell is in one unit of each kind: a row, a column and a box. */
  static final int KINDS = 3;

  private static final int BOX = 2;
  private static final int[][] OTHER_KINDS = {{1, 2}, {0, 2}, {0, 1}};

  /** The puzzles of a batch mostly have the same rules, and then share one of these. */
  private static volatile Units latest = new Units(Rules.classic());

  private final Rules rules;

  /** The number of digits, of cells in a unit, and of units of a kind. */
  final int size;

  final int count;

  /** By unit and position. */
  private final int[][] cells;

  /** By cell and kind: the unit that the cell is in, and its position there as a set. */
  private final int[] unitOf;

  private final int[] positionOf;

  /** By two units: the positions in the first of the cells that they share. */
  private final int[][] overlap;

  static Units of(Rules rules) {
    Units known = latest;
    if (known.rules.equals(rules)) return known;
    Units made = new Units(rules);
    latest = made;
    return made;
  }

  private Units(Rules rules) {
    this.rules = rules;
    int[][] boxes = rules.regions();
    size = rules.size();
    count = KINDS * size;
    cells = new int[count][size];
    unitOf = new int[size * size * KINDS];
    positionOf = new int[size * size * KINDS];
    overlap = new int[count][count];
    int[] filled = new int[count];
    for (int cell = 0; cell < size * size; cell++) {
      int row = cell / size;
      int column = cell % size;
      int[] around = {row, size + column, BOX * size + boxes[row][column]};
      for (int kind = 0; kind < KINDS; kind++) {
        int unit = around[kind];
        int position = filled[unit]++;
        cells[unit][position] = cell;
        unitOf[cell * KINDS + kind] = unit;
        positionOf[cell * KINDS + kind] = 1 << position;
        for (int other : around) overlap[unit][other] |= 1 << position;
      }
    }
  }

  /** The first of the lines, or of the boxes. */
  int start(Among among) {
    return among == Among.LINES ? 0 : BOX * size;
  }

  /** The number after the last of the lines, or of the boxes. */
  int end(Among among) {
    return among == Among.LINES ? BOX * size : count;
  }

  boolean isBox(int unit) {
    return unit >= BOX * size;
  }

  /** 0 for a row, 1 for a column and 2 for a box. */
  int kind(int unit) {
    return isBox(unit) ? BOX : unit < size ? 0 : 1;
  }

  /** The two kinds of unit that cross this one. */
  int[] otherKinds(int unit) {
    return OTHER_KINDS[kind(unit)];
  }

  int cell(int unit, int position) {
    return cells[unit][position];
  }

  /** The cell at the first of some positions. */
  int firstCell(int unit, int positions) {
    return cells[unit][Bits.first(positions)];
  }

  /** A cell's unit of one kind. */
  int around(int cell, int kind) {
    return unitOf[cell * KINDS + kind];
  }

  int boxOf(int cell) {
    return around(cell, BOX);
  }

  /** A cell's position in its unit of one kind, as a set. */
  int positionOf(int cell, int kind) {
    return positionOf[cell * KINDS + kind];
  }

  /** The positions in a unit of the cells that are also in another. */
  int overlap(int unit, int other) {
    return overlap[unit][other];
  }

  /** Whether two cells differ and share a unit. */
  boolean sees(int cell, int other) {
    for (int kind = 0; kind < KINDS; kind++) {
      if (around(cell, kind) == around(other, kind)) return cell != other;
    }
    return false;
  }
}
