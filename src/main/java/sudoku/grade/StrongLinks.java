package sudoku.grade;

import java.util.ArrayList;
import java.util.List;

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

  /** The near end is a set of positions in the bridge, and the far end one in the link's unit. */
  private record StrongLink(int unit, int near, int far) {}

  @Override
  public void find(PencilMarks marks, Step step) {
    Units units = marks.units;
    List<StrongLink> links = new ArrayList<>();
    for (int bridge = 0; bridge < units.count; bridge++) {
      for (int left = marks.missing(bridge); left != 0; left = Bits.rest(left)) {
        int digit = Bits.first(left);
        links.clear();
        addLinks(marks, digit, bridge, links);
        for (int i = 0; i < links.size(); i++) {
          for (int j = 0; j < i; j++) {
            if (!canPair(units, links.get(i), links.get(j))) continue;
            removeInSightOfFarEnds(marks, step, digit, links.get(i), links.get(j));
          }
        }
      }
    }
  }

  /** Adds the links that have one end in the bridge. */
  private void addLinks(PencilMarks marks, int digit, int bridge, List<StrongLink> links) {
    Units units = marks.units;
    for (int unit : units.crossing(bridge)) {
      int places = marks.places(unit, digit);
      if (pairing != Pairing.GROUPED && Bits.count(places) != 2) continue;
      int near = marks.places(bridge, digit) & units.overlap(bridge, unit);
      int far = places & ~units.overlap(unit, bridge);
      if (near != 0 && far != 0 && isOneEnd(units, unit, far)) {
        links.add(new StrongLink(unit, near, far));
      }
    }
  }

  private boolean canPair(Units units, StrongLink one, StrongLink other) {
    if ((one.near & other.near) != 0) return false;
    return pairing != Pairing.PARALLEL
        || (!units.isBox(one.unit) && units.kind(one.unit) == units.kind(other.unit));
  }

  /** Whether some positions of a unit all lie in one other unit, as a single cell does. */
  private static boolean isOneEnd(Units units, int unit, int positions) {
    for (int kind = 0; kind < Units.KINDS; kind++) {
      if (unitAround(units, unit, positions, kind) >= 0) return true;
    }
    return false;
  }

  private static void removeInSightOfFarEnds(
      PencilMarks marks, Step step, int digit, StrongLink one, StrongLink other) {
    Units units = marks.units;
    for (int kind = 0; kind < Units.KINDS; kind++) {
      int unit = unitAround(units, one.unit, one.far, kind);
      if (unit < 0) continue;
      int inLinks = units.overlap(unit, one.unit) | units.overlap(unit, other.unit);
      int seeOne = marks.places(unit, digit) & ~inLinks;
      for (int otherKind = 0; otherKind < Units.KINDS && seeOne != 0; otherKind++) {
        int otherUnit = unitAround(units, other.unit, other.far, otherKind);
        if (otherUnit >= 0) step.remove(unit, seeOne & units.overlap(unit, otherUnit), 1 << digit);
      }
    }
  }

  /** The other unit, of one kind, that holds all these positions of a unit; or else -1. */
  private static int unitAround(Units units, int unit, int positions, int kind) {
    int other = units.around(units.firstCell(unit, positions), kind);
    return other != unit && Bits.isWithin(positions, units.overlap(unit, other)) ? other : -1;
  }
}
