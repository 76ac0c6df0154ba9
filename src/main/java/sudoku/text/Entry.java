package sudoku.text;

import sudoku.core.Grid;

/** A grid in a text, or what stands where one should be. */
public interface Entry {
  /** Where it starts, from 1. */
  int line();

  /** Returns the grid, or throws the {@link ReadException} that says why there is none. */
  Grid grid();

  /** A grid that was read. */
  record Whole(int line, Grid grid) implements Entry {}

  /** Lines that could not be read. */
  record Damaged(int line, ReadException damage) implements Entry {
    @Override
    public Grid grid() {
      throw damage;
    }
  }
}
