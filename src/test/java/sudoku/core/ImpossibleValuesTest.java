package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.cells;
import static sudoku.core.Budgets.ENDLESS;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.Grids;
import sudoku.core.Analysis.Solutions;

/** A clue with a value that no grid can have is broken from the start, and names a cell. */
class ImpossibleValuesTest {
  private static final List<Rules> LAYOUTS = List.of(Rules.ofSize(4), Rules.ofSize(6));

  private static List<String> messages(Rules layout, Clue clue) {
    return SudokuValidator.validate(Grids.empty(layout.size()), layout.withClue(clue))
        .violations()
        .stream()
        .map(Violation::message)
        .toList();
  }

  private static void assertBrokenJustIfUnsolvable(Rules layout, Clue clue) {
    Analysis analysis =
        PuzzleAnalyzer.analyze(Grids.empty(layout.size()), layout.withClue(clue), ENDLESS);
    List<String> messages = messages(layout, clue);
    assertEquals(analysis.solutions() == Solutions.NONE ? 1 : 0, messages.size(), clue::toString);
    for (String message : messages) assertTrue(message.matches(".*r\\dc\\d.*"), message);
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "SANDWICH",
        "X_SUM",
        "LITTLE_KILLER",
        "SKYSCRAPER",
        "NUMBERED_ROOM",
        "DIFFERENCE",
        "RATIO"
      })
  void everyValueIsPossibleOrReported(Rule type) {
    for (Rules layout : LAYOUTS) {
      RandomClues random = new RandomClues(layout, new Random(1));
      for (int place = 0; place < 4; place++) {
        List<Cell> cells = random.of(type).cells();
        for (int value = 1; value <= layout.size() * layout.size() + 1; value++) {
          assertBrokenJustIfUnsolvable(layout, Clue.of(type, cells, value));
        }
      }
    }
  }

  @Test
  void soAreAQuadruplesDigits() {
    Rules six = Rules.ofSize(6);
    RandomClues random = new RandomClues(six, new Random(1));
    for (int place = 0; place < 12; place++) {
      List<Cell> block = random.of(Rule.QUADRUPLE).cells();
      for (List<Integer> digits :
          List.of(List.of(1, 2), List.of(1, 1), List.of(1, 1, 1), List.of(1, 2, 1, 2))) {
        assertBrokenJustIfUnsolvable(six, Clue.quadruple(block, digits));
      }
    }
  }

  @Test
  void theMessageGivesTheCause() {
    Rules nine = Rules.classic();
    List<Cell> row = IntStream.range(0, 9).mapToObj(col -> new Cell(2, col)).toList();
    assertEquals(
        List.of("The sandwich from r3c1 must total 53, which no digits between 1 and 9 can."),
        messages(nine, Clue.sandwich(row, 53)));
    assertEquals(
        List.of("The X-sum from r3c1 must total 4, which no first digit can give."),
        messages(nine, Clue.xSum(row, 4)));
    assertEquals(
        List.of("The little killer from r1c2 must total 18 but can only total from 3 to 17."),
        messages(nine, Clue.littleKiller(cells("r1c2", "r2c1"), 18)));
    Rules five = Rules.ofRegions(Grids.drawn("11111 22222 33333 44444 55555").toRows());
    assertEquals(
        List.of(
            "The XV clue from r3c1 would repeat a digit in a row or column, since its digits must total 10."),
        messages(five, Clue.xv(row.get(0), row.get(1), 10)));
  }
}
