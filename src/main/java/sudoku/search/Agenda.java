package sudoku.search;

import java.util.Arrays;

/** The propagators whose cells have changed, as bits, so that the first in the model runs first. */
final class Agenda {
  /** For each cell, pairs of a word of {@link #due} and the bits to set in it. */
  private final int[][] wakes;

  private final int[] due;
  private int firstWord;

  Agenda(Model model) {
    due = new int[model.propagators.length / Integer.SIZE + 1];
    wakes = new int[model.watchers.length][];
    int[] pairs = new int[2 * due.length];
    for (int cell = 0; cell < wakes.length; cell++) {
      int length = 0;
      for (int index : model.watchers[cell]) {
        if (length == 0 || pairs[length - 2] != index / Integer.SIZE) {
          pairs[length++] = index / Integer.SIZE;
          pairs[length++] = 0;
        }
        pairs[length - 1] |= 1 << index;
      }
      wakes[cell] = Arrays.copyOf(pairs, length);
    }
  }

  void wake(int cell) {
    int[] pairs = wakes[cell];
    for (int i = 0; i < pairs.length; i += 2) due[pairs[i]] |= pairs[i + 1];
    firstWord = 0;
  }

  /** Takes the index of a propagator off the agenda, or returns -1. */
  int next() {
    for (; firstWord < due.length; firstWord++) {
      int word = due[firstWord];
      if (word == 0) continue;
      due[firstWord] = word & (word - 1);
      return firstWord * Integer.SIZE + Digits.lowest(word) - 1;
    }
    return -1;
  }

  void clear() {
    Arrays.fill(due, 0);
  }
}
