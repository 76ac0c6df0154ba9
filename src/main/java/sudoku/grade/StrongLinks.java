package sudoku.grade;

import org.jspecify.annotations.Nullable;

/**
 * A strong link is a unit in which a digit must be at one of two ends. Say that the 7 of row 1 is in
 * r1c1 or r1c5, and the 7 of row 4 in r4c1 or r4c6. The near ends, r1c1 and r4c1, share column 1,
 * which is the bridge. They cannot both be 7, so one of the far ends is. A cell that sees both far
 * ends, such as r2c6, is therefore no 7.
 */
record StrongLinks(Pairing pairing) implements Deduction {
  /** Which two links may be used together. */
  enum Pairing {
    /** Two rows or two columns, whose ends are single cells. */
    PARALLEL,
    /** Any units whose ends are single cells. */
    ANY,
    /** Any units. An end may be several cells, where a box meets a line. */
    GROUPED
  }

  /**
   * A link that has its near end in some bridge.
   *
   * @param near that end, as positions in the bridge
   * @param target another unit that holds all of the far end, so that its other cells see that end
   * @param earlier the link that was found before it on the same bridge
   */
  private record StrongLink(
      int unit, int near, int target, @Nullable StrongLink earlier) {}

  @Override
  public void find(PencilMarks marks, Step step) {
    Units units = marks.units;
    for (int digit = 0; digit < units.size; digit++) {
      @Nullable StrongLink[] byBridge = new StrongLink[units.count];
      for (int unit = 0; unit < units.count; unit++) {
        if (mayBeLink(marks, unit, digit)) addLinks(marks, unit, digit, byBridge);
      }
      for (StrongLink latest : byBridge) {
        for (StrongLink one = latest; one != null; one = one.earlier) {
          for (StrongLink other = one.earlier; other != null; other = other.earlier) {
            if (canPair(units, one, other)) conclude(marks, step, digit, one, other);
          }
        }
      }
    }
  }

  private boolean mayBeLink(PencilMarks marks, int unit, int digit) {
    int count = Bits.count(marks.places(unit, digit));
    if (pairing == Pairing.GROUPED) return count >= 2;
    return count == 2 && (pairing == Pairing.ANY || !marks.units.isBox(unit));
  }

  /** Adds each way to split the digit's places in a unit between a bridge and a target. */
  private static void addLinks(
      PencilMarks marks, int unit, int digit, @Nullable StrongLink[] byBridge) {
    Units units = marks.units;
    int places = marks.places(unit, digit);
    for (int kind : units.otherKinds(unit)) {
      for (int untried = places; untried != 0; ) {
        int bridge = units.around(units.firstCell(unit, untried), kind);
        untried &= ~units.overlap(unit, bridge);
        int far = places & ~units.overlap(unit, bridge);
        if (far == 0) break;
        int near = marks.places(bridge, digit) & units.overlap(bridge, unit);
        for (int farKind : units.otherKinds(unit)) {
          int target = units.around(units.firstCell(unit, far), farKind);
          if (Bits.isWithin(far, units.overlap(unit, target)))
            byBridge[bridge] = new StrongLink(unit, near, target, byBridge[bridge]);
        }
      }
    }
  }

  private boolean canPair(Units units, StrongLink one, StrongLink other) {
    if ((one.near & other.near) != 0) return false;
    return pairing != Pairing.PARALLEL || units.kind(one.unit) == units.kind(other.unit);
  }

  /** Removes the digit from the cells that are in both targets, and in neither link. */
  private static void conclude(
      PencilMarks marks, Step step, int digit, StrongLink one, StrongLink other) {
    Units units = marks.units;
    int target = one.target;
    int inBoth = marks.places(target, digit) & units.overlap(target, other.target);
    int inLinks = units.overlap(target, one.unit) | units.overlap(target, other.unit);
    step.remove(target, inBoth & ~inLinks, 1 << digit);
  }
}
