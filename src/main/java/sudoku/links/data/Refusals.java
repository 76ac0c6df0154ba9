package sudoku.links.data;

import sudoku.core.Cell;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/** The ways in which a link is refused. Its setter reads them, so none speaks of JSON or routes. */
public final class Refusals {
  private Refusals() {}

  /** For data that no editor would write: {@code damaged("its data ends too soon")}. */
  public static Problem damaged(String fault) {
    return new Problem(
        Code.INVALID_LINK,
        "The link is cut off or damaged: " + fault + ". Copy the whole of it again.");
  }

  /** For a sound puzzle with a rule that we lack: {@code unsupported("The puzzle has custom code")}. */
  public static Problem unsupported(String clause) {
    return new Problem(
        Code.UNSUPPORTED_PUZZLE,
        clause + ", which this service cannot judge. A verdict without it could be wrong.");
  }

  /** For what may be a slip or a rule that we lack, such as a cage's sum of "1O" or "&lt;10". */
  public static Problem slipOrUnsupported(String sentence) {
    return new Problem(
        Code.UNSUPPORTED_PUZZLE,
        sentence + " If that is a slip, correct it. If it is meant, this service cannot judge it.");
  }

  public static Problem noRegion(Cell cell) {
    return slipOrUnsupported("The regions do not cover the grid: " + cell + " is in none.");
  }

  /** For rules that make no sense, such as a dot between cells that do not touch. */
  public static Problem slip(String sentence) {
    return new Problem(Code.INVALID_RULES, sentence);
  }
}
