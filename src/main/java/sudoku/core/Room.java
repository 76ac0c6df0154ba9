package sudoku.core;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import sudoku.search.Digits;
import sudoku.search.Relation;

/** Works out whether the digits in some related pairs of cells leave each empty one a digit. */
final class Room {
  private final Grid grid;

  /** The cells of the first pair, then of the second, and so on. The partner of place i is i ^ 1. */
  private final int[] pairs;

  /** By side of a pair and then by digit, what the other side may hold. */
  private final int[][] partners;

  /** The places of each cell in {@link #pairs}, plus 1, as linked lists that end at 0. */
  private final int[] firstPlace;

  private final int[] nextPlace;

  Room(Grid grid, int[] pairs, Relation relation) {
    this.grid = grid;
    this.pairs = pairs;
    int size = grid.size();
    partners = new int[2][size + 1];
    for (int first = 1; first <= size; first++) {
      for (int second = 1; second <= size; second++) {
        if (!relation.holds(first, second)) continue;
        partners[0][first] |= Digits.of(second);
        partners[1][second] |= Digits.of(first);
      }
    }
    firstPlace = new int[size * size];
    nextPlace = new int[pairs.length];
    for (int place = pairs.length - 1; place >= 0; place--) {
      nextPlace[place] = firstPlace[pairs[place]];
      firstPlace[pairs[place]] = place + 1;
    }
  }

  /** Strikes out each digit of an empty cell that has no partner, until a cell has none; or -1. */
  int cellWithNoDigit() {
    int[] options = new int[firstPlace.length];
    Queue<Integer> changed = new ArrayDeque<>();
    for (int cell : pairs) {
      if (options[cell] == 0) changed.add(cell);
      options[cell] = grid.optionsAt(cell);
    }
    while (!changed.isEmpty()) {
      int cell = changed.remove();
      for (int place = firstPlace[cell] - 1; place >= 0; place = nextPlace[place] - 1) {
        int other = pairs[place ^ 1];
        if (grid.isFilled(other)) continue;
        int kept = options[other] & allowedBy(options[cell], place % 2, other == cell);
        if (kept == 0) return other;
        if (kept != options[other]) changed.add(other);
        options[other] = kept;
      }
    }
    return -1;
  }

  private int allowedBy(int digits, int side, boolean isOwnPartner) {
    int allowed = 0;
    for (int left = digits; left != 0; left &= left - 1) {
      allowed |= partners[side][Digits.lowest(left)] & (isOwnPartner ? left & -left : -1);
    }
    return allowed;
  }

  /** The filled cells that pairs lead to from an empty one, by way of other empty ones. */
  int[] filledAround(int start) {
    BitSet reached = new BitSet();
    for (Queue<Integer> due = new ArrayDeque<>(List.of(start)); !due.isEmpty(); ) {
      for (int place = firstPlace[due.remove()] - 1; place >= 0; place = nextPlace[place] - 1) {
        int other = pairs[place ^ 1];
        if (!reached.get(other) && !grid.isFilled(other)) due.add(other);
        reached.set(other);
      }
    }
    return reached.stream().filter(grid::isFilled).toArray();
  }
}
