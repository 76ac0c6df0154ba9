package sudoku.grade;

/** The digits to place and the candidates to remove that one technique has found. */
final class Step {
  private final PencilMarks marks;

  /** By cell, as sets of digits. */
  private final int[] placed;

  private final int[] removed;

  /** The cells that will change. */
  private final int[] cells;

  private int count;

  Step(PencilMarks marks) {
    this.marks = marks;
    int area = marks.units.size * marks.units.size;
    placed = new int[area];
    removed = new int[area];
    cells = new int[area];
  }

  boolean isEmpty() {
    return count == 0;
  }

  void place(int cell, int digit) {
    note(cell);
    placed[cell] = 1 << digit;
  }

  /** Places a digit in a unit, if it is left with just one position there. */
  void placeIfSingle(int unit, int positions, int digit) {
    if (Bits.isSingle(positions)) place(marks.units.firstCell(unit, positions), digit);
  }

  /** Removes those of some digits that a cell still has. */
  void remove(int cell, int digits) {
    int present = digits & marks.candidates(cell);
    if (present == 0) return;
    note(cell);
    removed[cell] |= present;
  }

  /** Removes digits from some positions of a unit. */
  void remove(int unit, int positions, int digits) {
    for (int left = positions; left != 0; left = Bits.rest(left)) {
      remove(marks.units.firstCell(unit, left), digits);
    }
  }

  /** Removes a digit from each cell that sees all of these. */
  void removeInSightOf(int digit, int... seen) {
    Units units = marks.units;
    for (int kind = 0; kind < Units.KINDS; kind++) {
      int unit = units.around(seen[0], kind);
      for (int left = marks.places(unit, digit); left != 0; left = Bits.rest(left)) {
        int cell = units.firstCell(unit, left);
        boolean seesAll = true;
        for (int other : seen) seesAll &= units.sees(cell, other);
        if (seesAll) remove(cell, 1 << digit);
      }
    }
  }

  /** Changes the marks, and leaves this step empty for the next technique. */
  void take() {
    while (count > 0) {
      int cell = cells[--count];
      if (placed[cell] != 0) marks.place(cell, Bits.first(placed[cell]));
      else marks.remove(cell, removed[cell]);
      placed[cell] = 0;
      removed[cell] = 0;
    }
  }

  private void note(int cell) {
    if (placed[cell] == 0 && removed[cell] == 0) cells[count++] = cell;
  }
}
