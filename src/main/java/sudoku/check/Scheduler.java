package sudoku.check;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Shares a batch's search time. Every question first gets a short turn, within half the time, so
 * that slow ones starve no quick one. The rest then start again with equal shares of what is left.
 * Starting again wastes a little time, but keeps only one search in memory.
 */
public final class Scheduler {
  private static final long LONGEST_FIRST_TURN = MILLISECONDS.toNanos(10);

  /** When time is too short for all, it is better to settle some than to nibble at each. */
  private static final long SHORTEST_LATER_TURN = MILLISECONDS.toNanos(2);

  private final LongSupplier nanoClock;
  private final long start;
  private final long total;
  private final long mostForOne;

  private static final class Turns {
    final Question question;
    long last;
    long left;

    Turns(Question question, long left) {
      this.left = left;
      this.question = question;
    }
  }

  public Scheduler(long millis, long millisForOne, LongSupplier nanoClock) {
    mostForOne = MILLISECONDS.toNanos(millisForOne);
    this.nanoClock = nanoClock;
    start = nanoClock.getAsLong();
    total = MILLISECONDS.toNanos(millis);
  }

  public void run(List<? extends Question> questions) {
    List<Turns> waiting = new ArrayList<>();
    for (Question question : questions) {
      if (question.needsSearch()) waiting.add(new Turns(question, mostForOne));
    }
    for (int i = 0; i < waiting.size() && elapsed() < total; i++) {
      give(
          waiting.get(i),
          Math.min(LONGEST_FIRST_TURN, (total / 2 - elapsed()) / (waiting.size() - i)));
    }
    for (boolean anyTurn = true; anyTurn; ) {
      anyTurn = false;
      waiting.removeIf(turns -> !turns.question.needsSearch() || turns.left <= turns.last);
      for (int i = 0; i < waiting.size() && elapsed() < total; i++) {
        Turns turns = waiting.get(i);
        long share = Math.max(SHORTEST_LATER_TURN, (total - elapsed()) / (waiting.size() - i));
        long turn = Math.min(turns.left, Math.min(share, total - elapsed()));
        if (turn <= turns.last) continue; // It would stop sooner than it did before.
        give(turns, turn);
        anyTurn = true;
      }
    }
  }

  private void give(Turns turns, long nanos) {
    long end = elapsed() + nanos;
    turns.question.search(() -> elapsed() >= end);
    turns.last = nanos;
    turns.left -= nanos;
  }

  private long elapsed() {
    return nanoClock.getAsLong() - start;
  }
}
