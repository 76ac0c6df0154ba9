package sudoku.check;

import sudoku.notation.ReadException.Remedy;

/**
 * Tells a programmer which member or route does what a problem suggests. This stays out of the
 * problem's detail, which a site may show to someone who only pasted a grid.
 */
final class Hints {
  private Hints() {}

  /** The hint, or "" if there is none. */
  static String of(Remedy remedy) {
    return switch (remedy) {
      case NONE -> "";
      case SET_SIZE -> "Send the size as \"rules\": {\"size\": N}.";
      case SET_SYMBOLS -> "Send the symbols as \"symbols\", such as \"ABCDEFGHI\".";
      case READ_AS_BATCH -> "Post several grids to /v1/validate/batch or /v1/analyze/batch.";
    };
  }
}
