package sudoku.core;

import java.time.Duration;

/** Tells a search when to give up. It is asked many times a millisecond, so it must be cheap. */
@FunctionalInterface
public interface Budget {
  /** {@return whether it is time to give up} */
  boolean isSpent();

  /**
   * {@return a budget of time}
   *
   * @param time how long from now it runs out
   */
  static Budget of(Duration time) {
    long start = System.nanoTime();
    // The first lambda would cost a cold start several milliseconds.
    return new Budget() {
      @Override
      public boolean isSpent() {
        return Duration.ofNanos(System.nanoTime() - start).compareTo(time) >= 0;
      }
    };
  }
}
