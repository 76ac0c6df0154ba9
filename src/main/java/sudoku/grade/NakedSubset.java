package sudoku.grade;

/** If r1c1 and r1c5 can hold only 2 and 7, then no other cell of row 1 holds a 2 or a 7. */
record NakedSubset(int count) implements Deduction {
  @Override
  public void find(PencilMarks marks, Step step) {
    Units units = marks.units;
    int[] candidates = new int[units.size];
    int everywhere = (1 << units.size) - 1;
    for (int unit = 0; unit < units.count; unit++) {
      if (Bits.count(marks.missing(unit)) <= count) continue;
      for (int position = 0; position < units.size; position++) {
        candidates[position] = marks.candidates(units.cell(unit, position));
      }
      for (int positions : Subsets.among(candidates, count)) {
        step.remove(unit, everywhere & ~positions, Subsets.union(candidates, positions));
      }
    }
  }
}
