package sudoku.web.patches;

/** For {@link Math}. */
public final class MathPatch {
  private MathPatch() {}

  /** TeaVM's goes by way of a long, and so throws on NaN. */
  public static double rint(double number) {
    double below = Math.floor(number);
    double rest = number - below;
    return rest > 0.5 || (rest == 0.5 && below % 2 != 0) ? below + 1 : below;
  }
}
