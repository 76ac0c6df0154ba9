package sudoku.web.jdk.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for Jackson's {@link java.util.concurrent.atomic.AtomicReferenceArray}. */
public final class TAtomicReferenceArray<E> {
  private final List<@Nullable E> elements;

  public TAtomicReferenceArray(int length) {
    elements = new ArrayList<>(Collections.nCopies(length, null));
  }

  public @Nullable E get(int index) {
    return elements.get(index);
  }

  public void set(int index, @Nullable E element) {
    elements.set(index, element);
  }

  public @Nullable E getAndSet(int index, @Nullable E element) {
    return elements.set(index, element);
  }
}
