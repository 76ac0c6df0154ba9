package sudoku.grade;

/** If the 2 and the 7 of row 1 can go only in r1c1 and r1c5, those cells hold no other digit. */
class HiddenSubset implements Deduction {
  private final int count;

  HiddenSubset(int count) {
    this.count = count;
  }

  @Override
  public final void find(PencilMarks marks, Step step) {
    for (int unit = 0; unit < marks.units.count; unit++) {
      if (Bits.count(marks.missing(unit)) <= count) continue;
      int[] places = marks.places(unit);
      for (int digits : Subsets.among(places, count)) {
        conclude(marks, step, unit, Subsets.union(places, digits), marks.missing(unit) & ~digits);
      }
    }
  }

  /** Acts on the positions that are taken, and the other digits, which cannot go there. */
  void conclude(PencilMarks marks, Step step, int unit, int taken, int otherDigits) {
    step.remove(unit, taken, otherDigits);
  }

  /** If the 4 of row 1 then has one place left, it goes there. */
  static final class Direct extends HiddenSubset {
    Direct(int count) {
      super(count);
    }

    @Override
    void conclude(PencilMarks marks, Step step, int unit, int taken, int otherDigits) {
      for (int left = otherDigits; left != 0; left = Bits.rest(left)) {
        int digit = Bits.first(left);
        step.placeIfSingle(unit, marks.places(unit, digit) & ~taken, digit);
      }
    }
  }
}
