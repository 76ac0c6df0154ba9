package sudoku.text.lines;

import java.util.List;
import java.util.Optional;
import sudoku.core.Grid;
import sudoku.text.common.Fields;

/**
 * A line that holds a whole grid or a packed link, perhaps among other fields. It says what is
 * where, and leaves it to the bank to say which is the puzzle.
 *
 * @param delimiter the one beside its first grid or link, or {@link Fields#SPACES}
 * @param wrecks the runs that are no grid, but may have been one
 * @param link the first packed link
 */
public record GridLine(
    int number,
    String text,
    char delimiter,
    Fields fields,
    List<Whole> grids,
    List<Run> wrecks,
    Optional<Run> link)
    implements Piece {
  /** Characters with no separator among them, and their index in the line. */
  public record Run(int start, String text) {
    int end() {
      return start + text.length();
    }
  }

  /**
   * A run that spells a grid.
   *
   * @param givens those of a saved game, whose run marks what the player placed
   * @param isFull whether it could be a key: it has no empty cell, and is no saved game
   */
  public record Whole(Run run, Grid grid, Optional<Grid> givens, boolean isFull) {
    Whole(Run run, Grid grid) {
      this(run, grid, Optional.empty(), grid.emptyCells() == 0);
    }
  }

  public int column(Run run) {
    return fields.columnAt(run.start());
  }

  public int width() {
    return fields.count();
  }

  /** Roughly the bytes that it takes while it is held. */
  public long weight() {
    return 400 + 6L * text.length() + 64L * width();
  }
}
