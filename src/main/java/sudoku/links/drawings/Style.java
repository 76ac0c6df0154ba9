package sudoku.links.drawings;

import java.util.Locale;
import java.util.regex.Pattern;
import sudoku.links.data.Node;

/** Reads a drawing's colours, lengths and angles. What is none of these gets a default. */
public final class Style {
  public static final String BLACK = "#000000";
  public static final String GREY = "#cfcfcf";
  public static final String CLEAR = "#00000000";

  private static final Pattern COLOR = Pattern.compile("#(\\p{XDigit}{3,4}|(\\p{XDigit}{2}){3,4})");

  /** In cells. It spans the largest grid. */
  private static final double LONGEST = 50;

  private Style() {}

  /** {@code #0F0} is {@code #00ff00}. */
  public static String color(Node value, String fallback) {
    String text = value.text();
    if (!COLOR.matcher(text).matches()) return fallback;
    String full = text.length() < BLACK.length() ? text.replaceAll("\\p{XDigit}", "$0$0") : text;
    return full.toLowerCase(Locale.ROOT);
  }

  public static boolean isClear(String color) {
    return color.length() == CLEAR.length() && color.endsWith("00");
  }

  public static double length(Node value, double fallback) {
    double length = value.decimal();
    return length >= 0 && length <= LONGEST ? rounded(length) : fallback;
  }

  public static double angle(Node value) {
    return Double.isFinite(value.decimal()) ? rounded(value.decimal() % 360) : 0;
  }

  /** Finer than any screen shows, and short to write. Adding 0 turns -0 into 0. */
  public static double rounded(double number) {
    return Math.rint(number * 10_000) / 10_000 + 0;
  }
}
