package sudoku.grade;

import sudoku.grade.Units.Among;

/**
 * A digit whose places in one unit, the base, all lie in another, the cover. If the 7 of box 1 must
 * be in row 1, the rest of row 1 has no 7: that is pointing. With a line as the base, it is claiming.
 */
class LockedDigit implements Deduction {
  private final Among bases;

  LockedDigit(Among bases) {
    this.bases = bases;
  }

  @Override
  public final void find(PencilMarks marks, Step step) {
    Units units = marks.units;
    for (int base = units.start(bases); base < units.end(bases); base++) {
      for (int left = marks.missing(base); left != 0; left = Bits.rest(left)) {
        int digit = Bits.first(left);
        int places = marks.places(base, digit);
        if (Bits.count(places) < 2) continue;
        int cell = units.firstCell(base, places);
        for (int kind : units.otherKinds(base)) {
          int cover = units.around(cell, kind);
          if (!Bits.isWithin(places, units.overlap(base, cover))) continue;
          int ruledOut = marks.places(cover, digit) & ~units.overlap(cover, base);
          if (ruledOut != 0) conclude(marks, step, digit, base, cover, ruledOut);
        }
      }
    }
  }

  /** Acts on the positions of the cover that cannot hold the digit. */
  void conclude(PencilMarks marks, Step step, int digit, int base, int cover, int ruledOut) {
    step.remove(cover, ruledOut, 1 << digit);
  }

  /** If box 2 then has one place for its 7 outside row 1, the 7 goes there. */
  static final class Direct extends LockedDigit {
    Direct(Among bases) {
      super(bases);
    }

    @Override
    void conclude(PencilMarks marks, Step step, int digit, int base, int cover, int ruledOut) {
      Units units = marks.units;
      for (int left = ruledOut; left != 0; left = Bits.rest(left)) {
        int unit = units.around(units.firstCell(cover, left), units.kind(base));
        step.placeIfSingle(unit, marks.places(unit, digit) & ~units.overlap(unit, cover), digit);
      }
    }
  }
}
