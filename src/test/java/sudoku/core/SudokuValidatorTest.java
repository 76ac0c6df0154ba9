package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.SOLVED;
import static sudoku.Grids.WRONG;
import static sudoku.Grids.cell;
import static sudoku.Grids.cells;
import static sudoku.Grids.changed;
import static sudoku.Grids.drawn;
import static sudoku.core.SudokuValidator.isSolution;
import static sudoku.core.SudokuValidator.validate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.core.Verdict.Status;
import sudoku.core.Violation.ChangedGiven;
import sudoku.core.Violation.OutOfRange;
import sudoku.core.Violation.Repeat;
import sudoku.core.Violation.WrongSum;

class SudokuValidatorTest {
  private static final Rules CLASSIC = Rules.classic();
  private static final Rules FOUR = Rules.ofSize(4);
  private static final Grid SOLUTION = drawn(SOLVED);

  private static Repeat repeat(Rule rule, int index, int digit, String... cells) {
    return new Repeat(rule, index, digit, cells(cells));
  }

  private static void assertBroken(Grid grid) {
    assertFalse(isSolution(grid.toRows()));
    assertEquals(Status.BROKEN, validate(grid, CLASSIC).status());
    assertFalse(validate(grid, CLASSIC).valid());
  }

  @Test
  void aCorrectGridIsSolved() {
    assertTrue(isSolution(SOLUTION.toRows()));
    Verdict verdict = validate(SOLUTION, CLASSIC);
    assertEquals(
        new Verdict(List.of(), 0, List.of(Rule.RANGE, Rule.ROW, Rule.COLUMN, Rule.BOX)), verdict);
    assertTrue(verdict.valid());
  }

  @Test
  void aWrongGridIsBroken() {
    assertBroken(drawn(WRONG));
  }

  @Test
  void nineDifferentValuesAreNotEnough() {
    assertBroken(Grids.of(9, (row, col) -> SOLUTION.get(row, col) + 1));
    Grid zeroToEight = Grids.of(9, (row, col) -> SOLUTION.get(row, col) - 1);
    assertFalse(isSolution(zeroToEight.toRows()));
    assertEquals(Status.INCOMPLETE, validate(zeroToEight, CLASSIC).status());
    assertEquals(9, validate(zeroToEight, CLASSIC).emptyCells());
  }

  @Test
  void totalsOf45AreNotEnough() {
    assertBroken(Grids.of(9, (row, col) -> 5));
  }

  @Test
  void aValueThatWrapsRoundInAShiftIsNoDigit() {
    for (int value : new int[] {33, -31, 65, Integer.MIN_VALUE + 1})
      assertBroken(changed(SOLUTION, "r1c1", value));
  }

  @Test
  void rowsColumnsAndBoxesEachCountOnTheirOwn() {
    assertBroken(Grids.of(9, (row, col) -> (row + col) % 9 + 1));
    for (int col = 0; col < 9; col++) {
      int[][] rows = SOLUTION.toRows();
      rows[0][col] = SOLUTION.get(1, col);
      rows[1][col] = SOLUTION.get(0, col);
      assertBroken(Grid.of(rows));
      int neighbour = col / 3 * 3 + (col + 1) % 3;
      rows = SOLUTION.toRows();
      rows[8][col] = SOLUTION.get(8, neighbour);
      rows[8][neighbour] = SOLUTION.get(8, col);
      assertBroken(Grid.of(rows));
    }
  }

  @Test
  void isSolutionNeverThrows() {
    assertFalse(isSolution(null));
    assertFalse(isSolution(new int[0][]));
    assertFalse(isSolution(Arrays.copyOf(SOLUTION.toRows(), 10)));
    for (int row = 0; row < 9; row++) {
      for (int length : new int[] {-1, 8, 10}) {
        int[][] rows = SOLUTION.toRows();
        rows[row] = length < 0 ? null : Arrays.copyOf(rows[row], length);
        assertFalse(isSolution(rows));
      }
    }
  }

  @Test
  void twoEqualDigitsClashExactlyInTheUnitsThatTheyShare() {
    for (int a = 0; a < 81; a++) {
      for (int b = a + 1; b < 81; b++) {
        int[][] rows = new int[9][9];
        rows[a / 9][a % 9] = 7;
        rows[b / 9][b % 9] = 7;
        List<Cell> both = List.of(new Cell(a / 9, a % 9), new Cell(b / 9, b % 9));
        List<Violation> expected = new ArrayList<>();
        if (a / 9 == b / 9) expected.add(new Repeat(Rule.ROW, a / 9, 7, both));
        if (a % 9 == b % 9) expected.add(new Repeat(Rule.COLUMN, a % 9, 7, both));
        if (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)
          expected.add(new Repeat(Rule.BOX, a / 27 * 3 + a % 9 / 3, 7, both));
        assertEquals(expected, validate(Grid.of(rows), CLASSIC).violations());
      }
    }
  }

  @Test
  void violationsComeByRuleThenIndexThenDigit() {
    Grid puzzle = drawn(".... .... 3... ...1");
    Grid grid = drawn("""
        21 12
        .. ..
        4. ..
        9. .9""");
    assertEquals(
        new Verdict(
            List.of(
                new OutOfRange(cell("r4c1"), 9, 4),
                new OutOfRange(cell("r4c4"), 9, 4),
                new ChangedGiven(cell("r3c1"), 3, 4),
                new ChangedGiven(cell("r4c4"), 1, 9),
                repeat(Rule.ROW, 0, 1, "r1c2", "r1c3"),
                repeat(Rule.ROW, 0, 2, "r1c1", "r1c4")),
            9,
            List.of(Rule.RANGE, Rule.GIVEN, Rule.ROW, Rule.COLUMN, Rule.BOX)),
        validate(grid, puzzle, FOUR));
  }

  @Test
  void anotherPuzzlesSolutionDoesNotWin() {
    assertTrue(validate(drawn(Grids.SOLUTION), drawn(Grids.PUZZLE), CLASSIC).valid());
    assertEquals(Status.BROKEN, validate(SOLUTION, drawn(Grids.PUZZLE), CLASSIC).status());
  }

  @Test
  void variantsAreReportedInTheOrderOfTheRulesHoweverTheyWereAdded() {
    Rules rules = FOUR.withCage(cells("r1c2"))
        .withCage(5, cells("r3c2", "r1c4"))
        .withExtraRegion(cells("r3c2", "r1c4"))
        .withDiagonals()
        .withDiagonals();
    Grid grid = drawn("""
        1. .2
        .. ..
        .2 ..
        .. .1""");
    assertEquals(
        new Verdict(
            List.of(
                repeat(Rule.DIAGONAL, 0, 1, "r1c1", "r4c4"),
                repeat(Rule.DIAGONAL, 1, 2, "r1c4", "r3c2"),
                repeat(Rule.EXTRA_REGION, 0, 2, "r1c4", "r3c2"),
                repeat(Rule.CAGE, 1, 2, "r1c4", "r3c2"),
                new WrongSum(1, 5, 4, true, cells("r1c4", "r3c2"))),
            12,
            List.of(
                Rule.RANGE,
                Rule.ROW,
                Rule.COLUMN,
                Rule.BOX,
                Rule.DIAGONAL,
                Rule.EXTRA_REGION,
                Rule.CAGE,
                Rule.CAGE_SUM)),
        validate(grid, rules));
  }

  @Test
  void regionsAreNumberedByTheirFirstCells() {
    Rules rules =
        Rules.ofRegions(new int[][] {{7, 7, 7, 2}, {7, 2, 2, 2}, {5, 5, 0, 0}, {5, 5, 0, 0}});
    assertEquals(
        List.of(
            repeat(Rule.REGION, 1, 3, "r1c4", "r2c2"), repeat(Rule.REGION, 3, 1, "r3c3", "r4c4")),
        validate(drawn("...3 .3.. ..1. ...1"), rules).violations());
  }

  @Test
  void anUnfinishedCageIsWrongOnceItReachesItsSum() {
    Rules rules = FOUR.withCage(4, cells("r1c1", "r1c2")).withCage(3, cells("r4c1", "r4c2"));
    String rest = ".... .... ....";
    assertEquals(List.of(), validate(drawn("3..." + rest), rules).violations());
    assertEquals(List.of(), validate(drawn("31.." + rest), rules).violations());
    assertEquals(
        List.of(new WrongSum(0, 4, 4, false, cells("r1c1", "r1c2"))),
        validate(drawn("4..." + rest), rules).violations());
    assertEquals(
        List.of(new OutOfRange(cell("r1c2"), 5, 4)),
        validate(drawn("15.." + rest), rules).violations());
    assertEquals(6, validate(Grids.empty(4), rules).checked().size());
  }

  @Test
  void everyViolationExplainsItself() {
    Symbols letters = Symbols.of("WXYZ");
    assertEquals(
        "Cell r1c2 holds 12, which is outside 1 to 9.",
        new OutOfRange(cell("r1c2"), 12, 9).message());
    assertEquals("The given 3 at r1c2 was erased.", new ChangedGiven(cell("r1c2"), 3, 0).message());
    assertEquals(
        "The given Z at r1c2 was changed to W.",
        new ChangedGiven(cell("r1c2"), 4, 1).message(letters));
    assertEquals(
        "Row 1 has 3 more than once: r1c2, r1c5.",
        repeat(Rule.ROW, 0, 3, "r1c2", "r1c5").message());
    assertEquals(
        "Extra region 2 has X more than once: r1c2, r2c1.",
        repeat(Rule.EXTRA_REGION, 1, 2, "r1c2", "r2c1").message(letters));
    assertEquals(
        "Cage 3 must total 5 but totals 4: r1c1, r1c2.",
        new WrongSum(2, 5, 4, true, cells("r1c1", "r1c2")).message());
    assertEquals(
        "Cage 1 must total 4 but is at 4 with cells still to fill: r1c1, r1c2.",
        new WrongSum(0, 4, 4, false, cells("r1c1", "r1c2")).message());
  }

  @Test
  void cellViolationsNameTheirRuleAndCell() {
    List<Violation> found = validate(
            drawn("9... .... .... ...."), drawn(".1.. .... .... ...."), FOUR)
        .violations();
    assertEquals(
        List.of("range [r1c1]", "given [r1c2]"),
        found.stream().map(v -> v.rule().id() + " " + v.cells()).toList());
  }

  @Test
  void aGridOfAnotherSizeIsTheCallersMistake() {
    assertEquals(
        "The grid has size 9, but the rules have size 4.",
        assertThrows(IllegalArgumentException.class, () -> validate(SOLUTION, Grids.empty(4), FOUR))
            .getMessage());
    assertThrows(IllegalArgumentException.class, () -> validate(Grids.empty(4), SOLUTION, FOUR));
  }

  @Provide
  Arbitrary<Grid> grids() {
    return Grids.classic(11);
  }

  @Property(seed = "1", tries = 1000)
  void theValidatorAgreesWithANaiveOne(@ForAll("grids") Grid grid) {
    Set<String> seen = new HashSet<>();
    boolean broken = false;
    for (int i = 0; i < 81; i++) {
      int value = grid.get(i / 9, i % 9);
      if (value == 0) continue;
      broken |= value > 9;
      for (String unit : List.of("row" + i / 9, "col" + i % 9, "box" + i / 27 + i % 9 / 3))
        broken |= !seen.add(unit + "=" + value);
    }
    Status expected =
        broken ? Status.BROKEN : seen.size() == 3 * 81 ? Status.SOLVED : Status.INCOMPLETE;
    assertEquals(expected, validate(grid, CLASSIC).status());
    assertEquals(expected == Status.SOLVED, isSolution(grid.toRows()));
  }

  @Property(seed = "2")
  void relabellingAndTransposingKeepTheStatus(@ForAll("grids") Grid grid, @ForAll long seed) {
    Status status = validate(grid, CLASSIC).status();
    assertEquals(
        status, validate(Grids.relabelled(grid, new Random(seed)), CLASSIC).status());
    assertEquals(
        status, validate(Grids.of(9, (i, j) -> grid.get(j, i)), CLASSIC).status());
  }
}
