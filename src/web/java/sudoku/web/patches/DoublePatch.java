package sudoku.web.patches;

import org.teavm.jso.JSBody;

/** For {@link Double}. TeaVM's own conversions need large tables, and can be off in the last digit. */
public final class DoublePatch {
  private DoublePatch() {}

  public static double parseDouble(String text) {
    double number = text.isBlank() ? Double.NaN : parse(text);
    if (Double.isNaN(number)) throw new NumberFormatException(text);
    return number;
  }

  @JSBody(params = "text", script = "return Number(text);")
  private static native double parse(String text);
}
