package sudoku.grade;

import sudoku.grade.Units.Among;

/**
 * If r1c1, r1c2, r4c1 and r4c2 held only 2s and 7s, the two digits could be swapped, and the puzzle
 * would have two solutions. So when two corners in a line, the floor, can hold only 2 and 7, one of
 * the other two, the roof, must hold something else. This is true only of a unique puzzle.
 */
final class UniqueRectangle implements Deduction {
  @Override
  public void find(PencilMarks marks, Step step) {
    Units units = marks.units;
    for (int line = 0; line < units.end(Among.LINES); line++) {
      for (int i = 0; i < units.size; i++) {
        int pair = marks.candidates(units.cell(line, i));
        if (Bits.count(pair) != 2) continue;
        for (int j = 0; j < i; j++) {
          if (marks.candidates(units.cell(line, j)) == pair) findRoofs(marks, step, line, i, j);
        }
      }
    }
  }

  /** Tries the same two positions in each line that is parallel to the floor's. */
  private static void findRoofs(PencilMarks marks, Step step, int floor, int i, int j) {
    Units units = marks.units;
    int pair = marks.candidates(units.cell(floor, i));
    int firstParallel = units.kind(floor) * units.size;
    for (int roof = firstParallel; roof < firstParallel + units.size; roof++) {
      int left = units.cell(roof, i);
      int right = units.cell(roof, j);
      if (roof != floor
          && Bits.isWithin(pair, marks.candidates(left) & marks.candidates(right))
          && inTwoBoxes(units, units.cell(floor, i), units.cell(floor, j), left, right)) {
        conclude(marks, step, pair, left, right);
      }
    }
  }

  /** Whether two opposite sides each lie in a box, so that a swap would keep the boxes right. */
  private static boolean inTwoBoxes(
      Units units, int floorLeft, int floorRight, int roofLeft, int roofRight) {
    if (units.boxOf(floorLeft) == units.boxOf(floorRight)) {
      return units.boxOf(roofLeft) == units.boxOf(roofRight);
    }
    return units.boxOf(floorLeft) == units.boxOf(roofLeft)
        && units.boxOf(floorRight) == units.boxOf(roofRight);
  }

  private static void conclude(PencilMarks marks, Step step, int pair, int left, int right) {
    int leftExtras = marks.candidates(left) & ~pair;
    int rightExtras = marks.candidates(right) & ~pair;

    // Type 1: only one roof cell can hold something else, so it does.
    if (leftExtras == 0) step.remove(right, pair);
    if (rightExtras == 0) step.remove(left, pair);

    // Type 2: both have the same one extra digit, so one of them holds it.
    if (leftExtras == rightExtras && Bits.isSingle(leftExtras)) {
      step.removeInSightOf(Bits.first(leftExtras), left, right);
    }

    // Type 4: the roof must hold one digit of the pair, so it cannot hold the other.
    for (int kind = 0; kind < Units.KINDS; kind++) {
      int unit = marks.units.around(left, kind);
      if (unit != marks.units.around(right, kind)) continue;
      for (int digits = pair; digits != 0; digits = Bits.rest(digits)) {
        int places = marks.places(unit, Bits.first(digits));
        if (Bits.count(places) == 2) step.remove(unit, places, pair & ~(1 << Bits.first(digits)));
      }
    }
  }
}
