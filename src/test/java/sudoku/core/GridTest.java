package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static sudoku.Grids.drawn;

import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.io.SudokuText;

class GridTest {
  private static final Grid GRID = drawn("1... ..2. .... ...4");

  @Test
  void aCopyDiffersInOneCellAndLeavesTheOriginal() {
    assertEquals(drawn("1... ..23 .... ...4"), GRID.with(1, 3, 3));
    assertEquals(drawn(".... ..2. .... ...4"), GRID.with(0, 0, Grid.EMPTY));
    assertEquals(drawn("1... ..2. .... ...4"), GRID);
    assertThrows(IndexOutOfBoundsException.class, () -> GRID.with(0, 4, 1));
  }

  @Test
  void aLineHasSpacesOnlyIfACellCouldBeLongerThanACharacter() {
    assertEquals("1.....2........4", GRID.toLine());
    assertEquals("1 12 . . . . 2 . . . . . . . . 4", GRID.with(0, 1, 12).toLine());
  }

  @Test
  void aLineIsReadBackAtEverySize() {
    for (int side = 2; side <= 5; side++) {
      int size = side * side;
      SudokuText text = SudokuText.of(Rules.ofSize(size), Symbols.none());
      Grid grid = Grids.patterned(side, side).with(0, 0, Grid.EMPTY).with(1, 2, Grid.EMPTY);
      assertEquals(grid, text.grid(grid.toLine()));
      assertEquals(Grids.empty(size), text.grid(Grids.empty(size).toLine()));
    }
  }
}
