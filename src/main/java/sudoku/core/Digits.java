package sudoku.core;

/** Sets of digits as bits of an {@code int}: digit d is bit d - 1. */
final class Digits {
  private Digits() {}

  /** The digits from 1 to {@code last}; none if it is below 1. */
  static int upTo(int last) {
    return (1 << Math.max(0, Math.min(last, Rules.MAX_SIZE))) - 1;
  }

  /** Whether a set that is not empty has just one digit. */
  static boolean isSingle(int set) {
    return (set & (set - 1)) == 0;
  }

  static int lowest(int set) {
    return Integer.numberOfTrailingZeros(set) + 1;
  }

  static int highest(int set) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(set);
  }

  /** The least total of {@code count} different digits. */
  static int leastSum(int count) {
    return count * (count + 1) / 2;
  }

  /** The greatest total of {@code count} different digits up to {@code last}. */
  static int greatestSum(int count, int last) {
    return count * (last + 1) - leastSum(count);
  }
}
