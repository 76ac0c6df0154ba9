package sudoku.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The choice changes no answer, only how long it takes, so it is pinned here. */
class ChooserTest {
  private final Chooser chooser = new Chooser(Models.lines(5).build());

  /** Five rows of a 5×5, whose cells are drawn as their candidates. The rest are filled with 5. */
  private static int[] sets(String... rows) {
    int[] sets = new int[25];
    Arrays.fill(sets, Digits.of(5));
    for (int row = 0; row < rows.length; row++) {
      String[] cells = rows[row].split(" ", -1);
      for (int col = 0; col < cells.length; col++) sets[5 * row + col] = Models.set(cells[col]);
    }
    return sets;
  }

  /** A dead end after one digit in one cell, and some more cells that no test looks at. */
  private void blame(int cell, int digit, int others) {
    int[] filled = new int[1 + others];
    Arrays.fill(filled, 24);
    filled[0] = cell;
    int[] sets = sets();
    sets[cell] = Digits.of(digit);
    chooser.blame(filled, filled.length, sets);
  }

  private String choice(String... rows) {
    int candidate = chooser.choose(sets(rows));
    return candidate < 0
        ? "none"
        : candidate % Chooser.STRIDE + " in " + candidate / Chooser.STRIDE;
  }

  @Test
  void atFirstItTakesTheFirstCellWithTheFewestCandidates() {
    assertEquals("2 in 1", choice("123 23 13"));
    assertEquals("1 in 0", choice("12"));
    assertEquals("none", choice());
  }

  @Test
  void aShortWayToADeadEndCountsForMoreThanTwoLongOnes() {
    blame(0, 1, 3);
    blame(0, 1, 3);
    blame(6, 4, 1);
    assertEquals("4 in 6", choice("12", "5 34"));
  }

  @Test
  void twoOptionsBeatThreeOfTwiceTheWeight() {
    blame(0, 1, 0);
    blame(0, 1, 0);
    blame(6, 4, 0);
    assertEquals("4 in 6", choice("123", "5 34"));
    blame(0, 2, 0);
    assertEquals("1 in 0", choice("123", "5 34"));
  }

  @Test
  void aDigitWithFewHeavyPlacesBeatsACell() {
    for (int i = 0; i < 3; i++) blame(1, 4, 0);
    for (int i = 0; i < 2; i++) blame(0, 4, 0);
    for (int i = 0; i < 2; i++) blame(18, 1, 0);
    String other = "5 5 5 12";
    assertEquals("4 in 1", choice("1234 1234", "5", "5", other));
    assertEquals("4 in 1", choice("1234 1234 1234", "5", "5", other));
    assertEquals("1 in 18", choice("1234 1234 1234 1234", "5", "5", other));
    blame(18, 2, 0);
    assertEquals("4 in 1", choice("1234 1234", "5", "5", other));
    assertEquals("1 in 18", choice("1234 1234 1234", "5", "5", other));
  }
}
