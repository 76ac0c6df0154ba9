package sudoku.text.common;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** One step of reading. It takes from the step before it only when it is asked for more. */
public abstract class Stage<I, O> implements Iterator<O> {
  private final Iterator<I> input;
  private final ArrayDeque<O> output = new ArrayDeque<>();
  private boolean ended;

  protected Stage(Iterator<I> input) {
    this.input = input;
  }

  /** Takes the next input, and emits whatever that settles. */
  protected abstract void take(I next);

  /** Emits whatever was held back, since the input has ended. */
  protected void finish() {}

  protected final void emit(O next) {
    output.addLast(next);
  }

  /** Leaves the rest of the input unread. */
  protected final void stop() {
    ended = true;
  }

  @Override
  public final boolean hasNext() {
    while (output.isEmpty() && !ended) {
      ended = !input.hasNext();
      if (ended) finish();
      else take(input.next());
    }
    return !output.isEmpty();
  }

  @Override
  public final O next() {
    if (output.isEmpty() && !hasNext()) throw new NoSuchElementException();
    return output.removeFirst();
  }
}
