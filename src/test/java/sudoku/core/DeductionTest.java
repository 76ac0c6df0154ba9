package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.cells;
import static sudoku.Grids.drawn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.Grids;

/** A lost deduction changes no answer, only how long it takes, so each is pinned here. */
class DeductionTest {
  private static final String DEAD_END = "dead end";

  /** Applies a constraint once to cells drawn as their candidates: "12 345". */
  private static String narrowed(Constraint constraint, String drawing) {
    int[] sets = Arrays.stream(drawing.split(" ", -1))
        .mapToInt(cell -> cell.chars().map(c -> 1 << (c - '1')).sum())
        .toArray();
    Candidates candidates = new Candidates(sets.length);
    candidates.moveTo(sets);
    return constraint.narrow(candidates)
        ? Arrays.stream(sets).mapToObj(DeductionTest::digits).collect(Collectors.joining(" "))
        : DEAD_END;
  }

  private static String digits(int set) {
    return IntStream.rangeClosed(1, 9)
        .filter(d -> (set >> (d - 1)) % 2 == 1)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining());
  }

  private static int[] first(int count) {
    return IntStream.range(0, count).toArray();
  }

  private static String deduced(Grid puzzle, Rules rules, String name) throws OutOfBudget {
    Cell cell = Grids.cell(name);
    return digits(new Search(rules, () -> false)
        .deduce(puzzle)
        .orElseThrow()[cell.row() * rules.size() + cell.col()]);
  }

  @Test
  void aDigitWithOnePlaceGoesThere() throws OutOfBudget {
    assertEquals("4 123 123 123", narrowed(new EveryDigit(first(4)), "1234 123 123 123"));
    assertEquals(DEAD_END, narrowed(new EveryDigit(first(4)), "123 123 123 123"));
    assertEquals(DEAD_END, narrowed(new EveryDigit(first(4)), "1234 12 12 12"));
    assertEquals("1", deduced(drawn(".... ..1. .1.. ...."), Rules.ofSize(4), "r1c1"));
  }

  @Test
  void aCageKeepsTheCombinationsThatFit() {
    assertEquals("79 79", narrowed(CageSum.of(first(2), 16, 9), "123456789 123456789"));
    assertEquals("19 19", narrowed(CageSum.of(first(2), 10, 9), "19 123456789"));
    assertEquals("24 24 1", narrowed(CageSum.of(first(3), 7, 9), "2349 2349 1234"));
    assertEquals(DEAD_END, narrowed(CageSum.of(first(2), 10, 9), "12 1234"));
  }

  @Test
  void aCellMustMakeUpWhatTheOthersCannot() {
    assertEquals("789 789", narrowed(new SumBounds(first(2), 16), "123456789 123456789"));
    assertEquals("12 23", narrowed(new SumBounds(first(2), 4), "123456789 23"));
    assertEquals(DEAD_END, narrowed(new SumBounds(first(2), 4), "23 345"));
    assertEquals(DEAD_END, narrowed(new SumBounds(first(2), 9), "23 345"));
  }

  @Test
  void onlyHugeCagesFallBackToBounds() {
    assertFalse(CageSum.of(first(8), 68, 16) instanceof SumBounds);
    assertTrue(CageSum.of(first(12), 156, 25) instanceof SumBounds);
  }

  @Test
  void cagesInsideAUnitFixWhatIsLeftOver() throws OutOfBudget {
    Rules rules = Rules.classic()
        .withCage(20, cells("r1c1", "r1c2", "r1c3", "r1c4"))
        .withCage(15, cells("r1c5", "r1c6", "r1c7"));
    assertEquals("12346789", deduced(Grids.empty(9), rules, "r1c9"));
  }

  @Test
  void cagesThatCoverAUnitFixWhatSticksOut() throws OutOfBudget {
    Rules rules = Rules.classic()
        .withCage(20, cells("r1c1", "r1c2", "r1c3", "r1c4"))
        .withCage(32, cells("r1c5", "r1c6", "r1c7", "r1c8", "r1c9", "r2c9"));
    assertEquals("7", deduced(Grids.empty(9), rules, "r2c9"));
  }

  @Test
  void neighbouringLinesCountTogether() throws OutOfBudget {
    for (boolean transposed : List.of(false, true)) {
      Rules rules = Rules.classic();
      for (int i = 0; i < 8; i++) {
        rules = rules.withCage(
            i < 7 ? 9 : 10,
            transposed
                ? List.of(new Cell(i, 7), new Cell(i, 8))
                : List.of(new Cell(7, i), new Cell(8, i)));
      }
      assertEquals("89", deduced(Grids.empty(9), rules, "r9c9"));
    }
  }
}
