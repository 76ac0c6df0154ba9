package sudoku.core.clues;

/**
 * How a grid breaks a clue.
 *
 * @param cells the cells at fault, in reading order
 * @param predicate what follows the clue's name in a sentence: "must total 12 but totals 14"
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Breach(int[] cells, String predicate) {}
