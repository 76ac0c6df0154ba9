package sudoku.grade;

import sudoku.grade.Units.Among;

/** If every empty cell of box 1 but r2c3 sees a 7, then r2c3 is the box's 7. */
record HiddenSingle(Among among) implements Deduction {
  @Override
  public void find(PencilMarks marks, Step step) {
    for (int unit = marks.units.start(among); unit < marks.units.end(among); unit++) {
      for (int left = marks.hiddenSingles(unit); left != 0; left = Bits.rest(left)) {
        int digit = Bits.first(left);
        step.placeIfSingle(unit, marks.places(unit, digit), digit);
      }
    }
  }
}
