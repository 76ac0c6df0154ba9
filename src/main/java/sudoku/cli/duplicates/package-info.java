/**
 * Internal. Finds the puzzles that repeat an earlier one. {@link sudoku.cli.duplicates.Duplicates}
 * remembers a {@link sudoku.cli.duplicates.Fingerprint} of each. That of a classic puzzle is taken
 * from its {@code CanonicalForm}, which is the same however it is relabelled or shuffled.
 */
package sudoku.cli.duplicates;
