/**
 * Internal. From jobs to the command's output. {@link sudoku.cli.report.Pipeline} has a {@link
 * sudoku.cli.report.JobRunner} turn each job into a {@link sudoku.cli.report.Finding}, on every
 * core. {@link sudoku.cli.report.Report} prints the findings in the order of the input, and counts
 * them for the summary and the exit status.
 */
package sudoku.cli.report;
