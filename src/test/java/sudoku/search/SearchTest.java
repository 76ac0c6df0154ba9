package sudoku.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.search.Models.ENDLESS;
import static sudoku.search.Models.cells;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Restarts, symmetry and the budget. */
class SearchTest {
  private static long distinct(List<int[]> solutions) {
    return solutions.stream().map(Arrays::toString).distinct().count();
  }

  /** There are 128 diagonal Latin squares of size 6 for each first row. */
  @Test
  void restartsNeitherLoseASolutionNorRepeatOne() {
    ModelBuilder model = Models.lines(6);
    model.differ(cells(0, 7, 6));
    model.differ(cells(5, 5, 6));
    int[] puzzle = new int[36];
    for (int col = 0; col < 3; col++) puzzle[col] = col + 1;
    List<int[]> found = new Search(model.build(), ENDLESS).solve(puzzle, Integer.MAX_VALUE);
    assertEquals(List.of(768L, 768L), List.of((long) found.size(), distinct(found)));
  }

  @Test
  void whatWasExploredHoldsOnlyAfterTheGuessesBeforeIt() {
    Explored path =
        new Explored(new int[] {0, 1, 2}, new int[] {~Digits.of(1), Digits.of(2), ~Digits.of(3)});
    Candidates candidates = new Candidates(3);
    for (int second : new int[] {Digits.of(2), Digits.upTo(3)}) {
      candidates.moveTo(new int[] {Digits.upTo(3), second, Digits.upTo(3)});
      assertTrue(path.narrow(candidates));
      assertArrayEquals(
          new int[] {Digits.range(2, 3), second, Digits.upTo(second == Digits.of(2) ? 2 : 3)},
          candidates.sets);
    }
    candidates.moveTo(new int[] {Digits.of(2), Digits.of(2), Digits.of(3)});
    assertFalse(path.narrow(candidates));
  }

  @Test
  void anEmptyGridGetsItsSecondSolutionByRenamingDigits() {
    Solver search = new Search(Models.lines(4).build(), ENDLESS);
    assertEquals(1, search.solve(new int[16], 1).size());
    assertEquals(576, distinct(search.solve(new int[16], 1_000)));
    List<int[]> two = search.solve(new int[16], 2);
    assertArrayEquals(new int[] {1, 2, 3, 4}, Arrays.copyOfRange(two.get(0), 8, 12));
    assertArrayEquals(
        Arrays.stream(two.get(0)).map(digit -> new int[] {0, 2, 1, 3, 4}[digit]).toArray(),
        two.get(1));
  }

  @Test
  void digitsAreNotRenamedWhenTheRulesFavourSome() {
    ModelBuilder model = Models.lines(4);
    model.keep(8, Digits.of(2));
    assertEquals(
        List.of(2, 2),
        new Search(model.build(), ENDLESS)
            .solve(new int[16], 2).stream().map(solution -> solution[8]).toList());
  }

  @Test
  void buildingDeducingAndSearchingAllKeepToTheBudget() {
    Meter spent = Models.meter(() -> true);
    assertThrows(OutOfBudget.class, () -> Models.lines(25, spent).build());
    Model model = Models.lines(25).build();
    assertThrows(OutOfBudget.class, () -> new Search(model, spent).solve(new int[625], 3));
  }
}
