package sudoku.grade;

import java.util.Arrays;
import sudoku.core.Grid;

/**
 * What a player knows so far. The same knowledge is kept by cell and by unit, since some techniques
 * ask what a cell can hold, and others where a digit can go. The sets are {@link Bits}.
 */
final class PencilMarks {
  final Units units;

  /** By cell. A filled cell has none. */
  private final int[] candidates;

  /** By unit and digit. A digit that the unit already has, has none. */
  private final int[][] places;

  /** By unit: the digits that it lacks. */
  private final int[] missing;

  /** By unit: the digits that have just one place in it. */
  private final int[] hiddenSingles;

  private int emptyCells;

  /** Marks each empty cell with the digits that no given rules out. */
  PencilMarks(Grid puzzle, Units units) {
    this.units = units;
    int size = units.size;
    candidates = new int[size * size];
    places = new int[units.count][size];
    missing = new int[units.count];
    hiddenSingles = new int[units.count];
    Arrays.fill(missing, (1 << size) - 1);
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        int given = puzzle.get(row, column);
        if (given != Grid.EMPTY) tickOff(row * size + column, given - 1);
      }
    }
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        if (puzzle.get(row, column) == Grid.EMPTY) pencilIn(row * size + column);
      }
    }
    for (int unit = 0; unit < units.count; unit++) {
      for (int digit = 0; digit < size; digit++) noteIfSingle(unit, digit);
    }
  }

  boolean isFull() {
    return emptyCells == 0;
  }

  int candidates(int cell) {
    return candidates[cell];
  }

  int places(int unit, int digit) {
    return places[unit][digit];
  }

  /** The places of each digit in a unit. The caller must not change them. */
  int[] places(int unit) {
    return places[unit];
  }

  int missing(int unit) {
    return missing[unit];
  }

  int hiddenSingles(int unit) {
    return hiddenSingles[unit];
  }

  /** Fills a cell, and removes its digit from the cells that see it. */
  void place(int cell, int digit) {
    emptyCells--;
    tickOff(cell, digit);
    remove(cell, candidates[cell]);
    for (int kind = 0; kind < Units.KINDS; kind++) {
      int unit = units.around(cell, kind);
      for (int left = places[unit][digit]; left != 0; left = Bits.rest(left)) {
        removeOne(units.firstCell(unit, left), digit);
      }
    }
  }

  void remove(int cell, int digits) {
    for (int left = digits; left != 0; left = Bits.rest(left)) removeOne(cell, Bits.first(left));
  }

  private void removeOne(int cell, int digit) {
    candidates[cell] &= ~(1 << digit);
    for (int kind = 0; kind < Units.KINDS; kind++) {
      int unit = units.around(cell, kind);
      places[unit][digit] &= ~units.positionOf(cell, kind);
      noteIfSingle(unit, digit);
    }
  }

  private void pencilIn(int cell) {
    emptyCells++;
    int digits = -1;
    for (int kind = 0; kind < Units.KINDS; kind++) digits &= missing[units.around(cell, kind)];
    candidates[cell] = digits;
    for (int left = digits; left != 0; left = Bits.rest(left)) {
      for (int kind = 0; kind < Units.KINDS; kind++) {
        places[units.around(cell, kind)][Bits.first(left)] |= units.positionOf(cell, kind);
      }
    }
  }

  private void tickOff(int cell, int digit) {
    for (int kind = 0; kind < Units.KINDS; kind++) {
      missing[units.around(cell, kind)] &= ~(1 << digit);
    }
  }

  private void noteIfSingle(int unit, int digit) {
    int single = Bits.count(places[unit][digit]) == 1 ? 1 << digit : 0;
    hiddenSingles[unit] = (hiddenSingles[unit] & ~(1 << digit)) | single;
  }
}
