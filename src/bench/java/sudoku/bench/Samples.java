package sudoku.bench;

import java.util.ArrayList;
import java.util.List;

/** Repeated measurements of one thing. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
  }

  void addMillisSince(long nanos) {
    add((System.nanoTime() - nanos) / 1e6);
  }

  double first() {
    return values.get(0);
  }

  double median() {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
