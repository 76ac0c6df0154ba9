/**
 * Internal. The jar's command line, which starts at {@link sudoku.cli.Main}. With no command it
 * starts the local server. {@code CheckCommand} has the options of {@code validate} and {@code
 * analyze}, and puts the parts together. Each part uses only those listed before it.
 *
 * <ol>
 *   <li>{@code terminal} is where the command reads and writes, and how it ends.
 *   <li>{@code bank} finds the items in files, and makes a job of each.
 *   <li>{@code duplicates} tells whether a puzzle has come before.
 *   <li>{@code report} runs the jobs on every core, and prints what they find in order.
 * </ol>
 */
package sudoku.cli;
