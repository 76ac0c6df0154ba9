package sudoku.core.clues;

import sudoku.search.Digits;

/**
 * A grid as a clue reads it. A value outside 1..N counts as no digit.
 *
 * @param size N
 * @param values the cells' values in reading order, which are never changed
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record CellValues(int size, int[] values) {
  int at(int cell) {
    return values[cell];
  }

  boolean isFilled(int cell) {
    return values[cell] >= 1 && values[cell] <= size;
  }

  /** The digit in a cell as a set of {@link Digits}, which is empty if the cell is. */
  int digitAt(int cell) {
    return isFilled(cell) ? Digits.of(values[cell]) : 0;
  }

  /** The set of digits that a cell holds, or else could hold. */
  int optionsAt(int cell) {
    return isFilled(cell) ? digitAt(cell) : Digits.upTo(size);
  }
}
