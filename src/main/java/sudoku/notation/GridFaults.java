package sudoku.notation;

import static sudoku.notation.ReadException.NOWHERE;

import sudoku.core.Rules;
import sudoku.notation.ReadException.Kind;
import sudoku.notation.ReadException.Remedy;

/** Adds what was expected to a sentence that says what was found, for grids in text and in JSON. */
public final class GridFaults {
  private static final String SET_SYMBOLS =
      " If letters stand for digits, set the symbols: all the digits, in order.";

  private final Notation notation;

  public GridFaults(Notation notation) {
    this.notation = notation;
  }

  /** For a token that is no cell. */
  public ReadException unreadableCell(String found, String token, int row, int col) {
    String expected = notation.hasSymbols()
        ? " A cell is one of the symbols, or \".\" if it is empty."
        : " A cell is a whole number from 1 to " + notation.size()
            + ", or 0 or \".\" if it is empty.";
    return !notation.hasSymbols() && Notation.isLetter(token.strip())
        ? new ReadException(Kind.CELL, found + expected + SET_SYMBOLS, Remedy.SET_SYMBOLS, row, col)
        : new ReadException(Kind.CELL, found + expected, Remedy.NONE, row, col);
  }

  /** For a row or a grid that has {@code count} cells. One too few or too many is a slip. */
  public ReadException wrongCellCount(String found, int count, int needed, int row) {
    int side = (int) Math.sqrt(count);
    // Up to 25 cells could as well be one row.
    if (side * side == count && side > 5 && side <= Rules.MAX_SIZE)
      return otherSize(found, side, row);
    String slip =
        found + " Use " + (notation.hasSymbols() ? "" : "0 or ") + "\".\" for an empty cell.";
    return Math.abs(count - needed) > 1
        ? wrongSize(slip, row)
        : ReadException.shape(slip, Remedy.NONE, row);
  }

  /** For the cells of a grid with this side. */
  public ReadException otherSize(String found, int side, int row) {
    String advice = " For a " + side + "×" + side + " grid, set the size to " + side + ".";
    return ReadException.shape(found + advice, Remedy.SET_SIZE, row);
  }

  /** For a shape that a grid of another size could have. */
  public ReadException wrongSize(String found, int row) {
    return ReadException.shape(found + " " + notation.sizeAdvice(), Remedy.SET_SIZE, row);
  }

  /** For a text with no entry. The last line that was passed over is 0 if there is none. */
  public ReadException noGrid(int lastPassedOver) {
    String message = "The text holds no grid. A grid is " + notation.size() + " lines of "
        + notation.size() + " cells, or one line of " + notation.area() + ".";
    if (lastPassedOver == 0) return ReadException.shape(message);
    message += " Line " + lastPassedOver + " was passed over as a title.";
    return notation.hasSymbols()
        ? ReadException.shape(message)
        : ReadException.shape(message + SET_SYMBOLS, Remedy.SET_SYMBOLS, NOWHERE);
  }
}
