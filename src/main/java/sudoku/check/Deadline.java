package sudoku.check;

import sudoku.core.Budget;

/** A budget that is spent at some moment on a clock. */
public final class Deadline implements Budget {
  /** Over thirty years. Much more would overflow, once it is in nanoseconds. */
  private static final long LONGEST_MILLIS = 1_000_000_000_000L;

  private final Clock clock;
  private final long endNanos;

  private Deadline(Clock clock, long endNanos) {
    this.clock = clock;
    this.endNanos = endNanos;
  }

  /** A budget that runs out this many milliseconds from now. */
  public static Budget in(long millis, Clock clock) {
    return new Deadline(clock, clock.nanos() + Math.min(millis, LONGEST_MILLIS) * 1_000_000);
  }

  @Override
  public boolean isSpent() {
    return clock.nanos() - endNanos >= 0;
  }
}
