package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static sudoku.Grids.cells;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.Grids;

/** Clues that mean the same have one canonical form, which means what they do. */
class CanonicalCluesTest {
  private static final Rules SIX = Rules.ofSize(6);
  private static final Grid SOLUTION = Grids.drawn("123456 456123 612345 345612 561234 234561");

  private static final Set<Rule> HAVE_A_DIRECTION = EnumSet.of(
      Rule.THERMOMETER,
      Rule.SLOW_THERMOMETER,
      Rule.ARROW,
      Rule.GREATER,
      Rule.X_SUM,
      Rule.SKYSCRAPER,
      Rule.NUMBERED_ROOM);

  private static Rules with(List<Clue> clues) {
    Rules rules = SIX;
    for (Clue clue : clues) rules = rules.withClue(clue);
    return rules;
  }

  private static List<Clue> canonical(Clue... clues) {
    return with(List.of(clues)).canonicalClues();
  }

  private static Grid withOneSlip(Grid grid, Clue clue, Random random) {
    Cell cell = clue.cells().get(random.nextInt(clue.cells().size()));
    return grid.with(cell.row(), cell.col(), 1 + random.nextInt(grid.size()));
  }

  private static boolean allHold(List<Clue> clues, Grid grid, RandomClues oracle) {
    return clues.stream().allMatch(clue -> oracle.holds(clue, grid));
  }

  @ParameterizedTest
  @MethodSource("sudoku.core.CluePropertiesTest#clueTypes")
  void theCanonicalFormAllowsJustWhatTheClueDoes(Rule type) {
    Random random = new Random(1);
    RandomClues oracle = new RandomClues(SIX, random);
    Set<Boolean> seen = new HashSet<>();
    for (int round = 0; round < 60; round++) {
      Grid kept = Grids.relabelled(SOLUTION, random);
      Clue clue = oracle.keptBy(kept, type);
      List<Clue> parts = canonical(clue);
      assertEquals(parts, with(parts).canonicalClues(), "It is a valid clue, and stays as it is");
      for (int trial = 0; trial < 20; trial++) {
        Grid grid = trial == 0 ? kept : Grids.relabelled(SOLUTION, random);
        if (trial % 2 == 1) grid = withOneSlip(kept, clue, random);
        boolean holds = oracle.holds(clue, grid);
        seen.add(holds);
        assertEquals(holds, allHold(parts, grid, oracle), clue + " on " + grid);
      }
    }
    assertEquals(Set.of(true, false), seen);
  }

  @ParameterizedTest
  @MethodSource("sudoku.core.CluePropertiesTest#clueTypes")
  void aClueMayBeReversedUnlessItHasADirection(Rule type) {
    RandomClues oracle = new RandomClues(SIX, new Random(2));
    boolean anyDiffers = false;
    for (int round = 0; round < 30; round++) {
      Clue clue = oracle.of(type);
      List<Cell> cells = new ArrayList<>(clue.cells());
      Collections.reverse(cells);
      Clue reversed = new Clue(type, cells, clue.value(), clue.digits(), clue.bulb());
      anyDiffers |= !canonical(clue).equals(canonical(reversed));
    }
    assertEquals(HAVE_A_DIRECTION.contains(type), anyDiffers);
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "RENBAN",
        "NABNER",
        "QUADRUPLE",
        "ODD",
        "EVEN",
        "ONE_OF",
        "MINIMUM",
        "MAXIMUM",
        "ROW_INDEXER",
        "COLUMN_INDEXER"
      })
  void theCellsAndDigitsOfASetMayBeShuffled(Rule type) {
    Random random = new Random(3);
    RandomClues oracle = new RandomClues(SIX, random);
    for (int round = 0; round < 30; round++) {
      Clue clue = oracle.of(type);
      List<Cell> cells = new ArrayList<>(clue.cells());
      List<Integer> digits = new ArrayList<>(clue.digits());
      Collections.shuffle(cells, random);
      Collections.shuffle(digits, random);
      assertEquals(
          canonical(clue), canonical(new Clue(type, cells, clue.value(), digits, clue.bulb())));
    }
  }

  @Test
  void cluesMayBeCutUpRepeatedAndListedInAnyOrder() {
    Clue odd = Clue.odd(cells("r1c1", "r2c2"));
    assertEquals(
        canonical(odd, Clue.thermometer(cells("r3c1", "r3c2", "r3c3"))),
        canonical(
            Clue.thermometer(cells("r3c2", "r3c3")),
            Clue.odd(cells("r2c2")),
            Clue.thermometer(cells("r3c1", "r3c2")),
            odd));
    assertEquals(
        canonical(Clue.whisper(cells("r1c1", "r1c2", "r2c2", "r1c1"))),
        canonical(Clue.whisper(cells("r2c2", "r1c2", "r1c1", "r2c2"), 3)));
    assertEquals(
        canonical(Clue.arrow(cells("r1c1"), cells("r1c2", "r2c2"))),
        canonical(Clue.arrow(cells("r1c1"), cells("r2c2", "r1c2"))));
    assertNotEquals(
        canonical(Clue.maximum(cells("r1c1", "r1c2"))),
        canonical(Clue.maximum(cells("r1c1")), Clue.maximum(cells("r1c2"))));
  }
}
