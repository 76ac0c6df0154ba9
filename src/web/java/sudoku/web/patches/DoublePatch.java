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

  /** Both languages find the fewest digits that tell a number apart, but lay them out differently. */
  public static String toString(double number) {
    if (!Double.isFinite(number)) return plain(number);
    if (number == 0) return 1 / number < 0 ? "-0.0" : "0.0";
    if (Math.abs(number) >= 1e-3 && Math.abs(number) < 1e7) return withPoint(plain(number));
    String text = exponential(number).replace("+", "");
    int e = text.indexOf('e');
    return withPoint(text.substring(0, e)) + "E" + text.substring(e + 1);
  }

  private static String withPoint(String digits) {
    return digits.contains(".") ? digits : digits + ".0";
  }

  @JSBody(params = "number", script = "return String(number);")
  private static native String plain(double number);

  @JSBody(params = "number", script = "return number.toExponential();")
  private static native String exponential(double number);

  @JSBody(params = "text", script = "return Number(text);")
  private static native double parse(String text);
}
