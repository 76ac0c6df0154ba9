package sudoku.grade;

/**
 * A pivot that holds 1 or 2 sees two pincers, which hold 1 or 7, and 2 or 7. Either way a pincer is
 * 7, so a cell that sees both is not. That is an XY-wing. In an XYZ-wing the pivot has the 7 as a
 * third candidate, and so the cell must see the pivot too.
 */
record Wing(int pivotCandidates) implements Deduction {
  @Override
  public void find(PencilMarks marks, Step step) {
    int area = marks.units.size * marks.units.size;
    int[] pairs = new int[area];
    int pairCount = 0;
    for (int cell = 0; cell < area; cell++) {
      if (Bits.count(marks.candidates(cell)) == 2) pairs[pairCount++] = cell;
    }
    int[] pincers = new int[pairCount];
    for (int pivot = 0; pivot < area; pivot++) {
      int digits = marks.candidates(pivot);
      if (Bits.count(digits) != pivotCandidates) continue;
      int count = 0;
      for (int i = 0; i < pairCount; i++) {
        int cell = pairs[i];
        if (Bits.count(digits | marks.candidates(cell)) != 3) continue;
        if (!marks.units.sees(pivot, cell)) continue;
        for (int j = 0; j < count; j++) tryPincers(marks, step, pivot, cell, pincers[j]);
        pincers[count++] = cell;
      }
    }
  }

  private static void tryPincers(PencilMarks marks, Step step, int pivot, int one, int other) {
    int shared = marks.candidates(one) & marks.candidates(other);
    int unshared = marks.candidates(one) ^ marks.candidates(other);
    if (!Bits.isSingle(shared)) return;
    if (marks.candidates(pivot) == unshared) {
      step.removeInSightOf(Bits.first(shared), one, other);
    } else if (marks.candidates(pivot) == (unshared | shared)) {
      step.removeInSightOf(Bits.first(shared), one, other, pivot);
    }
  }
}
