package sudoku.core;

import java.time.Duration;

/** Tells a search when to give up. It is asked many times a millisecond, so it must be cheap. */
@FunctionalInterface
public interface Budget {
  boolean isSpent();

  /** A budget that runs out this long from now. */
  static Budget of(Duration time) {
    long start = System.nanoTime();
    return () -> Duration.ofNanos(System.nanoTime() - start).compareTo(time) >= 0;
  }
}
