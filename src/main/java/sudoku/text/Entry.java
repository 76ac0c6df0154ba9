package sudoku.text;

import java.util.Optional;
import sudoku.core.Grid;

/** One item of a text: grids, a link, or what stands where one of those should be. */
public sealed interface Entry {
  /** Where it starts, from 1. */
  int line();

  /**
   * What was read. Most texts give one grid, which is both {@code grid} and {@code puzzle}.
   *
   * @param grid what to validate: the first grid of a line, or a saved game's progress
   * @param givens what to validate it against, if it is a saved game's progress
   * @param puzzle what to analyze: a saved game's givens, or the unfinished one of a pair
   * @param key the full one of a pair
   */
  record Grids(int line, Grid grid, Optional<Grid> givens, Grid puzzle, Optional<Grid> key)
      implements Entry {
    Grids(int line, Grid grid) {
      this(line, grid, Optional.empty(), grid, Optional.empty());
    }

    static Grids saved(int line, Grid state, Grid givens) {
      return new Grids(line, state, Optional.of(givens), givens, Optional.empty());
    }
  }

  /** A line that the caller took for a link, without the spaces round it. */
  record Link(int line, String text) implements Entry {}

  /** Lines that could not be read. */
  record Damaged(int line, ReadException damage) implements Entry {
    static Damaged of(int line, String message) {
      return new Damaged(line, ReadException.shape(message));
    }
  }
}
