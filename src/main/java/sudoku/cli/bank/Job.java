package sudoku.cli.bank;

import java.util.function.Supplier;
import sudoku.check.Item;
import sudoku.problem.Problem;

/**
 * One item of a file, which any thread may read and judge.
 *
 * @param pointer gives its place in its JSON value; "" for the whole value, and in a text
 * @param bytes about how much of the input it keeps in memory while it waits
 * @param item reads it, or throws the {@link Problem} that stands in its place
 */
public record Job(Location location, Supplier<String> pointer, long bytes, Supplier<Item> item) {
  /** What could not be read is a job too, so that it is reported in its turn. */
  static Job failed(Location location, Problem problem) {
    return new Job(location, () -> "", 0, () -> {
      throw problem;
    });
  }
}
