package sudoku.search;

import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Plain models and meters for the tests of the search. */
final class Models {
  static final Meter ENDLESS = meter(() -> false);

  private Models() {}

  static Meter meter(BooleanSupplier spent) {
    return new Meter() {
      @Override
      protected boolean isSpent() {
        return spent.getAsBoolean();
      }
    };
  }

  /** Rows and columns, and nothing else yet. */
  static ModelBuilder lines(int size) {
    return lines(size, ENDLESS);
  }

  static ModelBuilder lines(int size, Meter meter) {
    ModelBuilder model = new ModelBuilder(size, meter);
    for (int i = 0; i < size; i++) model.differ(cells(i * size, 1, size));
    for (int i = 0; i < size; i++) model.differ(cells(i, size, size));
    return model;
  }

  static ModelBuilder classic() {
    ModelBuilder model = lines(9);
    for (int box = 0; box < 9; box++) model.differ(block(box / 3 * 27 + box % 3 * 3));
    return model;
  }

  /** A 3×3 block of a 9×9 grid. */
  static int[] block(int corner) {
    return IntStream.range(0, 9).map(i -> corner + i / 3 * 9 + i % 3).toArray();
  }

  static int[] cells(int first, int step, int count) {
    return IntStream.range(0, count).map(i -> first + i * step).toArray();
  }

  /** The set of digits drawn as "135". */
  static int set(String digits) {
    return digits.chars().map(c -> Digits.of(c - '0')).sum();
  }
}
