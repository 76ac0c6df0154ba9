package sudoku.core.clues;

import sudoku.search.Digits;

/** What different digits can add up to. */
final class Totals {
  private Totals() {}

  /** Whether {@code count} different members of a set of {@link Digits} have this total. */
  static boolean canMake(int total, int count, int digits) {
    if (count == 0) return total == 0;
    if (Integer.bitCount(digits) < count) return false;
    if (total < least(count, digits) || total > greatest(count, digits)) return false;
    int lowest = Digits.lowest(digits);
    int others = digits & ~Digits.of(lowest);
    return canMake(total - lowest, count - 1, others) || canMake(total, count, others);
  }

  private static int least(int count, int digits) {
    if (count == 0) return 0;
    int lowest = Digits.lowest(digits);
    return lowest + least(count - 1, digits & ~Digits.of(lowest));
  }

  private static int greatest(int count, int digits) {
    if (count == 0) return 0;
    int highest = Digits.highest(digits);
    return highest + greatest(count - 1, digits & ~Digits.of(highest));
  }
}
