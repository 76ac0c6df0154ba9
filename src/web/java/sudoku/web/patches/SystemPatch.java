package sudoku.web.patches;

import org.teavm.jso.JSBody;

/** For {@link System}. */
public final class SystemPatch {
  private SystemPatch() {}

  /**
   * What TeaVM's {@code arraycopy} calls after its checks. Its own makes a view of the source, which
   * costs far more than copying a row of a grid.
   */
  public static void doArrayCopy(Object source, int from, Object target, int to, int length) {
    copy(source, from, target, to, length);
  }

  @JSBody(
      params = {"source", "from", "target", "to", "length"},
      script = """
          var read = source.data, written = target.data;
          if (read === written) read.copyWithin(to, from, from + length);
          else for (var i = 0; i < length; i++) written[to + i] = read[from + i];""")
  private static native void copy(Object source, int from, Object target, int to, int length);
}
