package sudoku.web.patches;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** For {@link Integer}. */
public final class IntegerPatch {
  private IntegerPatch() {}

  /** What TeaVM's {@code parseInt} calls. Its own knows only ASCII. */
  public static int decodeDigit(char character) {
    return Character.digit(character, Character.MAX_RADIX);
  }

  /** The search counts bits all the time, and TeaVM does so with many branches. */
  public static int numberOfLeadingZeros(int bits) {
    return clz32(bits);
  }

  public static int numberOfTrailingZeros(int bits) {
    return Integer.SIZE - clz32(~bits & (bits - 1));
  }

  @NoSideEffects
  @JSBody(params = "bits", script = "return Math.clz32(bits);")
  private static native int clz32(int bits);
}
