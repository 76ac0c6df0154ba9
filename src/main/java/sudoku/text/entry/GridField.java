package sudoku.text.entry;

import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;

/**
 * A field of a record that holds a grid, or should.
 *
 * @param grid null if the text spells none
 * @param isFull whether it has a grid with no empty cell
 */
public record GridField(String text, @Nullable Grid grid, Column column, boolean isFull) {
  /** What the heading calls the field's column. */
  public enum Column {
    GRID,
    PUZZLE,
    SOLUTION,
    UNNAMED
  }

  public static GridField of(String text, @Nullable Grid grid, Column column) {
    return new GridField(text, grid, column, grid != null && grid.emptyCells() == 0);
  }
}
