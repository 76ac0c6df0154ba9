package sudoku.grade;

/** A row that reads 1 2 3 4 _ 6 7 8 9 takes a 5. */
final class LastCell implements Deduction {
  @Override
  public void find(PencilMarks marks, Step step) {
    for (int unit = 0; unit < marks.units.count; unit++) {
      if (!Bits.isSingle(marks.missing(unit))) continue;
      int digit = Bits.first(marks.missing(unit));
      step.placeIfSingle(unit, marks.places(unit, digit), digit);
    }
  }
}
