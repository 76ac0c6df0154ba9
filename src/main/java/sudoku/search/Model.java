package sudoku.search;

import java.util.Arrays;
import java.util.List;

/** What a search needs to know of some rules. It never changes, so searches can share it. */
public final class Model {
  final int size;

  /** The digits that each cell starts with. */
  final int[] digits;

  final int[][] peers;

  /** In the order in which they run when several are due. */
  final Propagator[] propagators;

  /** For each cell, the indexes of the propagators that read it, ascending. */
  final int[][] watchers;

  /** The rows, then the columns, then the others. */
  final int[][] houses;

  /** Whether renaming the digits of a solution always gives another. */
  final boolean treatsDigitsAlike;

  Model(
      int size,
      int[] digits,
      Peers peers,
      List<int[]> houses,
      List<Propagator> propagators,
      boolean treatsDigitsAlike) {
    this.size = size;
    this.digits = digits;
    this.propagators = propagators.toArray(new Propagator[0]);
    this.houses = houses.toArray(new int[0][]);
    this.treatsDigitsAlike = treatsDigitsAlike;
    this.peers = new int[digits.length][];
    watchers = new int[digits.length][];
    int[] counts = new int[digits.length];
    for (Propagator propagator : propagators) {
      for (int cell : propagator.cells) counts[cell]++;
    }
    for (int cell = 0; cell < digits.length; cell++) {
      this.peers[cell] = peers.of(cell);
      watchers[cell] = new int[counts[cell]];
    }
    Arrays.fill(counts, 0);
    for (int i = 0; i < this.propagators.length; i++) {
      for (int cell : this.propagators[i].cells) watchers[cell][counts[cell]++] = i;
    }
  }
}
