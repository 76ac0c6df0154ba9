package sudoku.text.entry;

import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;

/**
 * A field of a record that holds a grid, or should.
 *
 * @param grid null if the text spells none
 */
public record GridField(String text, @Nullable Grid grid, Column column) {
  /** What the heading calls the field's column. */
  public enum Column {
    GRID,
    PUZZLE,
    SOLUTION,
    UNNAMED
  }

  boolean isFull() {
    return grid != null && grid.emptyCells() == 0;
  }
}
