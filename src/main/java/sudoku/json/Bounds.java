package sudoku.json;

import java.util.List;
import sudoku.core.Clue;

/** How much a request may hold, wherever it comes from. */
public final class Bounds {
  static final int DEPTH = 16;

  public static final int EXTRA_REGIONS = 100;
  public static final int LABEL_LENGTH = 32;
  public static final int ID_LENGTH = 100;

  private static final int CLUES = 1_000;
  private static final int CLUE_CELLS = 10_000;

  private Bounds() {}

  /** Refuses more clues than one puzzle may have, or more cells between them. */
  public static void checkClues(List<Clue> clues, String pointer) {
    int cells = 0;
    for (Clue clue : clues) cells += clue.cells().size();
    if (clues.size() <= CLUES && cells <= CLUE_CELLS) return;
    throw new Problem(
        Problem.Code.INVALID_RULES,
        "There are " + clues.size() + " clues with " + cells
            + " cells between them; the limits are " + CLUES + " and " + CLUE_CELLS + ".",
        pointer);
  }
}
