package sudoku.grade;

/** A cell that sees every digit but 7 is a 7. */
final class NakedSingle implements Deduction {
  @Override
  public void find(PencilMarks marks, Step step) {
    for (int cell = 0; cell < marks.units.size * marks.units.size; cell++) {
      int candidates = marks.candidates(cell);
      if (Bits.isSingle(candidates)) step.place(cell, Bits.first(candidates));
    }
  }
}
