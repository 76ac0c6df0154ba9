package sudoku.search;

/** Sets of digits as bits of an {@code int}: digit d is bit d - 1. */
public final class Digits {
  private static final int MOST = 30;

  private Digits() {}

  /** The set of just this digit; the empty set if it is far out of range. */
  public static int of(int digit) {
    return digit >= 1 && digit <= MOST ? 1 << (digit - 1) : 0;
  }

  /** The digits from 1 to {@code last}; none if it is below 1. */
  public static int upTo(int last) {
    return last <= 0 ? 0 : (1 << Math.min(last, MOST)) - 1;
  }

  /** The digits from {@code first} to {@code last}. */
  public static int range(int first, int last) {
    return upTo(last) & ~upTo(first - 1);
  }

  /** Whether a set that is not empty has just one digit. */
  public static boolean isSingle(int set) {
    return (set & (set - 1)) == 0;
  }

  public static int lowest(int set) {
    return Integer.numberOfTrailingZeros(set) + 1;
  }

  public static int highest(int set) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(set);
  }

  /** The least total of {@code count} different digits. */
  public static int leastSum(int count) {
    return count * (count + 1) / 2;
  }

  /** The greatest total of {@code count} different digits up to {@code last}. */
  public static int greatestSum(int count, int last) {
    return count * (last + 1) - leastSum(count);
  }
}
