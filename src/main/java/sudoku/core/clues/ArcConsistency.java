package sudoku.core.clues;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import sudoku.search.Digits;
import sudoku.search.Relation;

/**
 * Finds an empty cell that the filled ones leave no digit for, by arc consistency (AC-3). On a
 * thermometer that reads 5, empty, 6, the 5 strikes out 1 to 5 and the 6 strikes out the rest.
 */
final class ArcConsistency {
  /** One direction of a pair. If its source holds d, its target may hold {@code allowed[d]}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Arc(int target, int[] allowed) {}

  private final CellValues grid;
  private final int[] pairs;
  private final Map<Integer, List<Arc>> arcsBySource = new HashMap<>();

  /** {@code pairs} has the two cells of the first pair, then those of the second, and so on. */
  ArcConsistency(CellValues grid, int[] pairs, Relation relation) {
    this.grid = grid;
    this.pairs = pairs;
    int[] forwards = new int[grid.size() + 1];
    int[] backwards = new int[grid.size() + 1];
    int[] withItself = new int[grid.size() + 1];
    for (int a = 1; a <= grid.size(); a++) {
      for (int b = 1; b <= grid.size(); b++) {
        if (!relation.holds(a, b)) continue;
        forwards[a] |= Digits.of(b);
        backwards[b] |= Digits.of(a);
      }
      withItself[a] = forwards[a] & Digits.of(a);
    }
    for (int i = 0; i < pairs.length; i += 2) {
      int first = pairs[i];
      int second = pairs[i + 1];
      arcsFrom(first).add(new Arc(second, first == second ? withItself : forwards));
      arcsFrom(second).add(new Arc(first, first == second ? withItself : backwards));
    }
  }

  private List<Arc> arcsFrom(int cell) {
    return arcsBySource.computeIfAbsent(cell, source -> new ArrayList<>());
  }

  /** An empty cell whose digits are all struck out, or -1 if there is none. */
  int cellWithNoDigit() {
    int[] options = new int[grid.size() * grid.size()];
    Queue<Integer> changed = new ArrayDeque<>();
    for (int cell : pairs) {
      if (options[cell] == 0) changed.add(cell);
      options[cell] = grid.optionsAt(cell);
    }
    while (!changed.isEmpty()) {
      int source = changed.remove();
      for (Arc arc : arcsFrom(source)) {
        if (grid.isFilled(arc.target)) continue;
        int kept = options[arc.target] & allowedByAny(options[source], arc);
        if (kept == 0) return arc.target;
        if (kept != options[arc.target]) changed.add(arc.target);
        options[arc.target] = kept;
      }
    }
    return -1;
  }

  private static int allowedByAny(int digits, Arc arc) {
    int allowed = 0;
    for (int left = digits; left != 0; left &= left - 1)
      allowed |= arc.allowed[Digits.lowest(left)];
    return allowed;
  }

  /** The filled cells that an empty one is paired with, directly or through other empty ones. */
  int[] filledAround(int start) {
    BitSet reached = new BitSet();
    Queue<Integer> toVisit = new ArrayDeque<>(List.of(start));
    while (!toVisit.isEmpty()) {
      for (Arc arc : arcsFrom(toVisit.remove())) {
        if (!reached.get(arc.target) && !grid.isFilled(arc.target)) toVisit.add(arc.target);
        reached.set(arc.target);
      }
    }
    return reached.stream().filter(grid::isFilled).toArray();
  }
}
