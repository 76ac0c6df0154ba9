package sudoku.io;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.notation.ReadException;
import sudoku.text.entry.Entry;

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
        ? Optional.of(message(damaged.damage()))
        : Optional.empty();
  }

  static String message(ReadException fault) {
    if (fault.kind != ReadException.Kind.LINK) return fault.detail();
    return "The text has a link in place of a grid, and SudokuText opens no links. SudokuJudge opens those of f-puzzles and Sudoku Maker.";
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
   * {@return the grid to analyze} That is a saved game's givens, or the grid in a bank's
   * column of puzzles. Otherwise it is the same as {@link #grid()}.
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

  /**
   * {@return a warning, if the line has something other than a full grid where a key should be}
   * A second puzzle, a second key or a link on the line gives one too.
   *
   * @throws IllegalStateException if the entry is damaged
   */
  public Optional<String> unreadKey() {
    return grids().unreadKey();
  }

  /**
   * {@return the entry before this one, if this may be its key} That is so if this is a full grid by
   * itself, and that one an unfinished puzzle with no key.
   *
   * @throws IllegalStateException if the entry is damaged
   */
  public Optional<BankEntry> keyFor() {
    return grids().keyFor().map(BankEntry::new);
  }

  /** Entries are equal if they start on the same line and hold the same grids, or the same error. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BankEntry that && value().equals(that.value());
  }

  @Override
  public int hashCode() {
    return value().hashCode();
  }

  /** A damaged entry holds an exception, which equals only itself. */
  private Object value() {
    return entry instanceof Entry.Grids ? entry : List.of(line(), error());
  }

  @Override
  public String toString() {
    String start = "BankEntry[line=" + line();
    if (error().isPresent()) return start + ", error=" + error().get() + "]";
    return start + ", puzzle=" + puzzle()
        + (grid().equals(puzzle()) ? "" : ", grid=" + grid())
        + key().map(key -> ", key=" + key).orElse("")
        + unreadKey().map(warning -> ", unreadKey=" + warning).orElse("")
        + keyFor().map(puzzle -> ", keyFor=" + puzzle.line()).orElse("")
        + "]";
  }

  private Entry.Grids grids() {
    if (entry instanceof Entry.Grids grids) return grids;
    throw new IllegalStateException(error().orElseThrow());
  }
}
