package sudoku.grade;

import java.util.Arrays;

/**
 * Finds N sets that have only N members between them, such as {1, 2}, {2, 3} and {1, 3}. Naked
 * subsets, hidden subsets and fish are all this pattern, and differ in what the sets are.
 */
final class Subsets {
  private static final int[] NONE = {};

  private Subsets() {}

  /** Each choice of {@code count} such sets, as a set of their indexes. Singles take no part. */
  static int[] among(int[] sets, int count) {
    int eligible = 0;
    for (int i = 0; i < sets.length; i++) {
      int members = Bits.count(sets[i]);
      eligible |= members >= 2 && members <= count ? 1 << i : 0;
    }
    return extend(sets, count, eligible, 0, 0, NONE);
  }

  /** The members of the chosen sets. */
  static int union(int[] sets, int chosen) {
    int union = 0;
    for (int left = chosen; left != 0; left = Bits.rest(left)) union |= sets[Bits.first(left)];
    return union;
  }

  /** Returns what was found before, and each way to complete a choice from the eligible sets. */
  private static int[] extend(
      int[] sets, int count, int eligible, int chosen, int union, int[] found) {
    int needed = count - Bits.count(chosen);
    if (needed == 0) {
      int[] more = Arrays.copyOf(found, found.length + 1);
      more[found.length] = chosen;
      return more;
    }
    for (int left = eligible; Bits.count(left) >= needed; left = Bits.rest(left)) {
      int next = Bits.first(left);
      int wider = union | sets[next];
      if (Bits.count(wider) > count) continue;
      found = extend(sets, count, Bits.rest(left), chosen | 1 << next, wider, found);
    }
    return found;
  }
}
