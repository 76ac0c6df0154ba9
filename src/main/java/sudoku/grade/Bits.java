package sudoku.grade;

/** A set of digits, or of positions in a unit, as the bits of an int. Both count from 0. */
final class Bits {
  private Bits() {}

  static int count(int set) {
    return Integer.bitCount(set);
  }

  static int first(int set) {
    return Integer.numberOfTrailingZeros(set);
  }

  /** The set without its first member. */
  static int rest(int set) {
    return set & (set - 1);
  }

  static boolean isSingle(int set) {
    return count(set) == 1;
  }

  static boolean isWithin(int set, int other) {
    return (set & ~other) == 0;
  }
}
