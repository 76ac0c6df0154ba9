package sudoku.search;

import java.util.Arrays;

/** The propagators whose cells have changed, as bits, so that the first in the model runs first. */
final class Agenda {
  /** For each cell, pairs of a word of {@link #due} and the bits to set in it. */
  private final long[][] wakes;

  private final long[] due;
  private int firstWord;

  Agenda(Model model) {
    due = new long[model.propagators.length / Long.SIZE + 1];
    wakes = new long[model.watchers.length][];
    long[] pairs = new long[2 * due.length];
    for (int cell = 0; cell < wakes.length; cell++) {
      int length = 0;
      for (int index : model.watchers[cell]) {
        if (length == 0 || pairs[length - 2] != index / Long.SIZE) {
          pairs[length++] = index / Long.SIZE;
          pairs[length++] = 0;
        }
        pairs[length - 1] |= 1L << index;
      }
      wakes[cell] = Arrays.copyOf(pairs, length);
    }
  }

  void wake(int cell) {
    long[] pairs = wakes[cell];
    for (int i = 0; i < pairs.length; i += 2) due[(int) pairs[i]] |= pairs[i + 1];
    firstWord = 0;
  }

  /** Takes the index of a propagator off the agenda, or returns -1. */
  int next() {
    for (; firstWord < due.length; firstWord++) {
      long word = due[firstWord];
      if (word == 0) continue;
      due[firstWord] = word & (word - 1);
      return firstWord * Long.SIZE + Long.numberOfTrailingZeros(word);
    }
    return -1;
  }

  void clear() {
    Arrays.fill(due, 0);
  }
}
