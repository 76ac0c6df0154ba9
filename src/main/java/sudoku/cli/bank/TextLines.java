package sudoku.cli.bank;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import sudoku.problem.Problem;

/**
 * The lines of a text, up to its first fault. They end there in the ordinary way, so that the text
 * reader still gives up the grids that it holds.
 */
final class TextLines implements Iterator<String> {
  private final BufferedReader reader;
  private @Nullable String next;
  private @Nullable Problem fault;
  private int count;

  /** How many characters have been read in search of the next line's end. */
  private long unfinished;

  TextLines(Reader text) {
    reader = new BufferedReader(new FilterReader(text) {
      @Override
      public int read(char[] into, int offset, int length) throws IOException {
        if (unfinished > MemoryLimits.LONGEST_LINE) throw MemoryLimits.tooLarge("The line");
        int read = super.read(into, offset, length);
        unfinished += read;
        return read;
      }
    });
  }

  @Override
  public boolean hasNext() {
    if (next != null || fault != null) return next != null;
    try {
      unfinished = 0;
      next = reader.readLine();
    } catch (IOException e) {
      fault = FileProblems.of(e);
    } catch (Problem e) {
      fault = e;
    }
    return next != null;
  }

  @Override
  public String next() {
    String line = hasNext() ? next : null;
    if (line == null) throw new NoSuchElementException();
    next = null;
    count++;
    return line;
  }

  /** How many have been given. */
  int count() {
    return count;
  }

  /** Why they ended before the text did, if they did. */
  @Nullable
  Problem fault() {
    return fault;
  }
}
