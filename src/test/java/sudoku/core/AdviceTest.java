package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.cell;
import static sudoku.Grids.cells;
import static sudoku.Grids.changed;
import static sudoku.Grids.drawn;
import static sudoku.core.Budgets.ENDLESS;
import static sudoku.core.Budgets.SPENT;
import static sudoku.core.Budgets.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.core.Advice.Given;
import sudoku.core.Analysis.Solutions;

class AdviceTest {
  private static final Rules FOUR = Rules.ofSize(4);
  private static final Grid PUZZLE = drawn(Grids.PUZZLE);

  /** Two solutions: 12 over 21 in the left half, or 21 over 12. */
  private static final Grid TWOFOLD = drawn("..34 3412 ..43 4321");

  /** A check comes about every tenth of a millisecond, so this is a fraction of a second. */
  private static Advice classicAdvice(Grid puzzle) {
    Advice advice = PuzzleAnalyzer.of(puzzle, Rules.classic()).advise(checks(3_000));
    assertTrue(advice.complete());
    return advice;
  }

  @Test
  void aTypingSlipIsAmongTheSuspects() {
    Advice advice = classicAdvice(changed(PUZZLE, "r1c2", 9));
    assertEquals(Solutions.NONE, advice.solutions());
    assertTrue(advice.suspectGivens().contains(cell("r1c2")));
  }

  @Test
  void eitherOfTwoClashingGivensIsSuspectButNoneOfThree() {
    Grid two = changed(changed(Grids.empty(9), "r1c1", 5), "r1c9", 5);
    assertEquals(cells("r1c1", "r1c9"), classicAdvice(changed(two, "r5c5", 1)).suspectGivens());
    assertEquals(List.of(), classicAdvice(changed(two, "r1c5", 5)).suspectGivens());
  }

  @Test
  void aGivenOutOfRangeIsTheOnlySuspect() {
    for (int value : new int[] {10, 34, -2}) {
      assertEquals(cells("r1c2"), classicAdvice(changed(PUZZLE, "r1c2", value)).suspectGivens());
    }
  }

  @Test
  void noOneDigitSettlesAnEmptyGrid() {
    assertEquals(
        new Advice(Solutions.MULTIPLE, List.of(), List.of(), List.of(), true),
        classicAdvice(Grids.empty(9)));
  }

  @Test
  void everyGivenOfAFullGridIsSpare() {
    assertEquals(81, classicAdvice(drawn(Grids.SOLVED)).spareGivens().size());
  }

  @Test
  void settlingGivensFollowTheKey() {
    PuzzleAnalyzer analyzer = PuzzleAnalyzer.of(TWOFOLD, FOUR);
    for (Grid key : List.of(drawn("1234 3412 2143 4321"), drawn("2134 3412 1243 4321"))) {
      List<Given> expected = cells("r1c1", "r1c2", "r3c1", "r3c2").stream()
          .map(cell -> new Given(cell, key.get(cell.row(), cell.col())))
          .toList();
      assertEquals(expected, analyzer.advise(key, ENDLESS).settlingGivens());
    }
  }

  @Test
  void aWrongKeyIsNotFollowed() {
    assertEquals(
        PuzzleAnalyzer.of(TWOFOLD, FOUR).advise(ENDLESS),
        PuzzleAnalyzer.of(TWOFOLD, FOUR).advise(drawn("4434 3412 4443 4321"), ENDLESS));
  }

  @Test
  void aKeyOfAnotherSizeIsTheCallersMistake() {
    assertThrows(
        IllegalArgumentException.class,
        () -> PuzzleAnalyzer.of(TWOFOLD, FOUR).advise(PUZZLE, ENDLESS));
  }

  @Test
  void thereIsNoAdviceBeforeTheSolutionsAreCounted() {
    assertEquals(
        new Advice(Solutions.UNKNOWN, List.of(), List.of(), List.of(), false),
        PuzzleAnalyzer.of(Grids.empty(25), Rules.ofSize(25)).advise(SPENT));
  }

  @Test
  void adviceThatRanOutOfBudgetIsTrueAndGoesOnWhereItStopped() {
    PuzzleAnalyzer analyzer = PuzzleAnalyzer.of(Grids.patterned(4, 4), Rules.ofSize(16));
    Advice advice = analyzer.advise(checks(20));
    assertFalse(advice.complete());
    for (int turns = 0; turns < 256 && !advice.complete(); turns++) {
      List<Cell> known = advice.spareGivens();
      advice = analyzer.advise(checks(20));
      assertEquals(known, advice.spareGivens().subList(0, known.size()));
    }
    assertTrue(advice.complete());
    assertEquals(256, advice.spareGivens().size());
  }

  @Property(seed = "1", tries = 60)
  void sparseClassicGridsGetCompleteAdvice(@ForAll long seed) {
    Random random = new Random(seed);
    classicAdvice(Grids.sparse(1 + random.nextInt(26), random));
  }

  @Property(seed = "2", tries = 150)
  void adviceAgreesWithBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    int size = List.of(4, 4, 4, 6, 9).get(random.nextInt(5));
    Grid base =
        Grids.relabelled(size == 9 ? drawn(Grids.SOLUTION) : Grids.patterned(2, size / 2), random);
    Rules rules = Rules.ofSize(size);
    if (random.nextInt(3) == 0) {
      rules = rules.withCage(base.get(0, 0) + base.get(0, 1), cells("r1c1", "r1c2"));
    }
    Grid puzzle =
        Grids.of(size, (row, col) -> random.nextInt(16) < size + 1 ? base.get(row, col) : 0);
    if (random.nextInt(3) == 0) {
      puzzle = puzzle.withAt(random.nextInt(size * size), 1 + random.nextInt(size));
    }
    List<Grid> all = BruteForce.solutions(puzzle, rules);
    Grid key = all.isEmpty() ? base : all.get(random.nextInt(all.size()));
    PuzzleAnalyzer analyzer = PuzzleAnalyzer.of(puzzle, rules);
    assertEquals(byBruteForce(puzzle, key, rules), analyzer.advise(key, ENDLESS));

    Advice withNoKey = analyzer.advise(ENDLESS);
    Grid source = analyzer.analyze(ENDLESS).anySolution().orElse(base);
    assertEquals(byBruteForce(puzzle, source, rules), withNoKey);
  }

  private static Advice byBruteForce(Grid puzzle, Grid key, Rules rules) {
    int count = BruteForce.solutions(puzzle, rules).size();
    List<Cell> suspects = new ArrayList<>();
    List<Given> settling = new ArrayList<>();
    List<Cell> spares = new ArrayList<>();
    for (int i = 0; i < puzzle.values.length; i++) {
      Cell cell = Cell.at(i, puzzle.size());
      boolean isGiven = puzzle.at(i) != Grid.EMPTY;
      if (isGiven == (count > 1)) continue;
      int after =
          BruteForce.solutions(puzzle.withAt(i, isGiven ? 0 : key.at(i)), rules).size();
      if (count == 0 && after > 0) suspects.add(cell);
      if (count == 1 && after == 1) spares.add(cell);
      if (count > 1 && after == 1) settling.add(new Given(cell, key.at(i)));
    }
    Solutions solutions =
        List.of(Solutions.NONE, Solutions.UNIQUE, Solutions.MULTIPLE).get(Math.min(2, count));
    return new Advice(solutions, suspects, settling, spares, true);
  }
}
