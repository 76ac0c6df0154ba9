package sudoku.cli.bank;

import java.util.function.Consumer;
import sudoku.check.Task;

/**
 * What the readers of files hand their work to.
 *
 * @param jobs takes each item, and each fault, in the order of the input
 * @param skipped takes what is neither
 */
public record Intake(Task task, Consumer<Job> jobs, Skipped skipped) {}
