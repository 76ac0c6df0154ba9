package sudoku.io;

import java.util.Optional;
import sudoku.core.Grid;
import sudoku.text.Entry;

/** One grid of a bank, or the damaged lines that stand in its place. */
public final class BankEntry {
  private final Entry entry;

  BankEntry(Entry entry) {
    this.entry = entry;
  }

  /** {@return the line on which it starts, from 1} */
  public int line() {
    return entry.line();
  }

  /** {@return why it could not be read, if it is damaged} */
  public Optional<String> error() {
    return entry instanceof Entry.Damaged damaged
        ? Optional.of(damaged.damage().detail())
        : Optional.empty();
  }

  /**
   * {@return the grid to validate} That is the first on its line, or a saved game's progress.
   *
   * @throws IllegalStateException if the entry is damaged
   */
  public Grid grid() {
    return grids().grid();
  }

  /**
   * {@return the grid to analyze} That is a saved game's givens, or the unfinished one of a puzzle
   * and its key. Otherwise it is the same as {@link #grid()}.
   *
   * @throws IllegalStateException if the entry is damaged
   */
  public Grid puzzle() {
    return grids().puzzle();
  }

  /**
   * {@return the full grid that shares a line with the puzzle, if there is one}
   *
   * @throws IllegalStateException if the entry is damaged
   */
  public Optional<Grid> key() {
    return grids().key();
  }

  private Entry.Grids grids() {
    if (entry instanceof Entry.Grids grids) return grids;
    throw new IllegalStateException(error().orElseThrow());
  }
}
