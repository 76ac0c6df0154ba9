package sudoku.web.patches;

/** For {@link StringBuilder}. */
public final class StringBuilderPatch {
  private StringBuilderPatch() {}

  /** By way of {@link DoublePatch}. */
  public static StringBuilder append(StringBuilder text, double number) {
    return text.append(Double.toString(number));
  }
}
