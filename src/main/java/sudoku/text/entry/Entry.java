package sudoku.text.entry;

import java.util.List;
import java.util.Optional;
import sudoku.core.Grid;
import sudoku.notation.Excerpt;
import sudoku.notation.ReadException;

/** One item of a text: grids, a link, or what stands where one of those should be. */
public sealed interface Entry {
  /** Where it starts, from 1. */
  int line();

  /**
   * What was read. Most texts give one grid, which is both {@code grid} and {@code puzzle}.
   *
   * @param grid what to validate: a saved game's progress, or a record's answer. In a record that is
   *     not read for validate, it is the first grid.
   * @param givens what to validate it against, if it came with a puzzle
   * @param puzzle what to analyze: a saved game's givens, or the grid in a record's puzzle column
   * @param key the full grid beside the puzzle in its record
   * @param unreadKey a message, if the record has something else where its key should be, or a
   *     further grid
   * @param keyFor the entry before this one, if that is an unfinished puzzle with no key and this
   *     is a full grid by itself
   */
  record Grids(
      int line,
      Grid grid,
      Optional<Grid> givens,
      Grid puzzle,
      Optional<Grid> key,
      Optional<String> unreadKey,
      Optional<Grids> keyFor)
      implements Entry {
    public Grids(int line, Grid grid, Optional<Grid> givens, Grid puzzle, Optional<Grid> key) {
      this(line, grid, givens, puzzle, key, Optional.empty(), Optional.empty());
    }

    /** A grid by itself. */
    public Grids(int line, Grid grid) {
      this(line, grid, Optional.empty(), grid, Optional.empty());
    }

    /** A game in progress. */
    public static Grids saved(int line, Grid state, Grid givens) {
      return new Grids(line, state, Optional.of(givens), givens, Optional.empty());
    }

    /** The same with this key, in place of any other. */
    public Grids withKey(Grid full) {
      return new Grids(line, grid, givens, puzzle, Optional.of(full));
    }

    /** The same with a warning, since a field that should hold a key has this text. */
    Grids withUnreadKey(String field) {
      String message = "Line " + line + " has " + Excerpt.of(field)
          + " in place of a key, and that was not checked. A key is a full grid of "
          + grid.size() * grid.size() + " digits.";
      return withWarning(message);
    }

    /** The same with a warning, since the puzzle of an answer is this text. */
    Grids withUnreadPuzzle(String field) {
      String message = "Line " + line + " has " + Excerpt.of(field)
          + " in place of its puzzle, so the grid was not checked against that.";
      return withWarning(message);
    }

    /** The same with a warning, since its line has another grid that nothing will check. */
    Grids withUncheckedGrid(String cells) {
      String message = "Line " + line + " has another grid, " + Excerpt.of(cells)
          + ", and that was not checked. Put each puzzle on a line of its own, with at most its key.";
      return withWarning(message);
    }

    private Grids withWarning(String message) {
      return new Grids(line, grid, givens, puzzle, key, Optional.of(message), keyFor);
    }

    /** The same, to be checked as the key of the puzzle before it. */
    public Grids asKeyFor(Grids before) {
      return new Grids(line, grid, givens, puzzle, key, unreadKey, Optional.of(before));
    }
  }

  /**
   * A link to a puzzle, alone on its line or in a record.
   *
   * @param text the link, without the spaces round it
   * @param beside the record's other fields that hold a grid, or should. See {@link Pairing#beside}.
   */
  record Link(int line, String text, List<GridField> beside) implements Entry {
    /** A link by itself. */
    public Link(int line, String text) {
      this(line, text, List.of());
    }
  }

  /** Lines that could not be read. */
  record Damaged(int line, ReadException damage) implements Entry {
    public static Damaged of(int line, String message) {
      return new Damaged(line, ReadException.shape(message));
    }
  }
}
