package sudoku.web.jdk.util.concurrent.locks;

/** Stands in for Jackson's {@link java.util.concurrent.locks.ReentrantLock}. There is one thread. */
public final class TReentrantLock {
  public boolean tryLock() {
    return true;
  }

  public void unlock() {}
}
