package sudoku.core.clues;

import java.util.function.IntUnaryOperator;

/**
 * Where a clue lies on a grid.
 *
 * @param size the length of the grid's side
 * @param cells the clue's cells, in its own order
 * @param areaOf gives the index of the box or region that a cell is in
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Footprint(int size, int[] cells, IntUnaryOperator areaOf) {}
