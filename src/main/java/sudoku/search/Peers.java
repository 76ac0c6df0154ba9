package sudoku.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which cells must differ from which. */
final class Peers {
  private final BitSet[] sets;

  Peers(int cellCount) {
    sets = new BitSet[cellCount];
    for (int cell = 0; cell < cellCount; cell++) sets[cell] = new BitSet(cellCount);
  }

  /** Makes each of the cells a peer of the others. */
  void join(int[] cells) {
    BitSet all = setOf(cells);
    for (int cell : cells) {
      sets[cell].or(all);
      sets[cell].clear(cell);
    }
  }

  boolean differ(int first, int second) {
    return sets[first].get(second);
  }

  int[] of(int cell) {
    return cellsOf(sets[cell]);
  }

  /** Cuts cells into few groups, in each of which all are peers. */
  List<int[]> groups(int[] cells) {
    List<int[]> groups = new ArrayList<>();
    BitSet left = setOf(cells);
    while (!left.isEmpty()) {
      BitSet group = new BitSet();
      for (BitSet fitting = (BitSet) left.clone(); !fitting.isEmpty(); ) {
        int next = bestConnected(fitting);
        group.set(next);
        fitting.and(sets[next]);
      }
      left.andNot(group);
      groups.add(cellsOf(group));
    }
    return groups;
  }

  private int bestConnected(BitSet cells) {
    int best = -1;
    int most = -1;
    BitSet shared = new BitSet();
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      shared.or(cells);
      shared.and(sets[cell]);
      if (shared.cardinality() > most) {
        best = cell;
        most = shared.cardinality();
      }
    }
    return best;
  }

  static BitSet setOf(int[] cells) {
    BitSet set = new BitSet();
    for (int cell : cells) set.set(cell);
    return set;
  }

  static int[] cellsOf(BitSet set) {
    int[] cells = new int[set.cardinality()];
    for (int i = 0, cell = -1; i < cells.length; i++) cells[i] = cell = set.nextSetBit(cell + 1);
    return cells;
  }
}
