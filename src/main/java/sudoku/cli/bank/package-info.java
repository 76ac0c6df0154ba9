/**
 * Internal. Finds the items in a bank, which is a file of grids or puzzles of any size.
 *
 * <p>{@link sudoku.cli.bank.Inputs} opens what the command line names. {@code TextBank} or {@code
 * JsonBank} streams each file, and hands a {@link sudoku.cli.bank.Job} for each item to an {@link
 * sudoku.cli.bank.Intake}. What cannot be read is a job too, so that it is reported in its turn.
 * Nothing is judged here.
 */
package sudoku.cli.bank;
