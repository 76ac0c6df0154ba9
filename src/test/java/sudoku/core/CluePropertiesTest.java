package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.Grids;

/** Every type of clue and grid-wide rule against its plain meaning and brute force, from fixed seeds. */
class CluePropertiesTest {
  private static final List<Rules> LAYOUTS = List.of(
      Rules.ofSize(6),
      Rules.ofSize(4),
      Rules.ofBoxes(3, 2),
      Rules.ofRegions(Grids.drawn("1112 1222 3334 3444").toRows()),
      Rules.ofRegions(Grids.drawn("111122 131222 333342 534444 555466 556666").toRows()));

  private static final List<Grid> SOLUTIONS = Stream.of(
          "123456 456123 612345 345612 561234 234561",
          "1234 3412 4321 2143",
          "345216 263154 154632 416325 532461 621543",
          "1234 4312 2143 3421",
          "123456 516234 362541 645312 431625 254163")
      .map(Grids::drawn)
      .toList();

  static Stream<Rule> clueTypes() {
    return Stream.of(Rule.values()).filter(Rule::isClue);
  }

  static Stream<Rule> gridWideRules() {
    return Stream.of(Rule.values()).filter(Rule::isGridWide);
  }

  /** A layout, a solution for it, and a puzzle with few enough solutions to list them. */
  private record Scene(Rules layout, Grid solution, Grid puzzle, RandomClues clues, Random random) {
    static Scene of(long seed, boolean needsThirds) {
      Random random = new Random(seed);
      List<Rules> fitting =
          LAYOUTS.stream().filter(rules -> !needsThirds || rules.size() == 6).toList();
      Rules layout = fitting.get((int) (seed % fitting.size()));
      int size = layout.size();
      Grid solution = Grids.relabelled(SOLUTIONS.get(LAYOUTS.indexOf(layout)), random);
      return new Scene(
          layout,
          solution,
          thinned(solution, size == 4 ? 0.2 : 0.38, random),
          new RandomClues(layout, random),
          random);
    }

    void assertSearchAgrees(List<Clue> added, Rules others) {
      Rules rules = others;
      for (Clue clue : added) rules = rules.withClue(clue);
      List<Grid> all = BruteForce.solutions(puzzle, others).stream()
          .filter(grid -> added.stream().allMatch(clue -> clues.holds(clue, grid)))
          .toList();
      BruteForce.assertSearchFinds(all, puzzle, rules, random);
    }
  }

  private static Grid thinned(Grid grid, double share, Random random) {
    return Grids.of(
        grid.size(), (row, col) -> random.nextDouble() < share ? grid.get(row, col) : 0);
  }

  private static boolean isBroken(Grid grid, Rules rules, Rule type) {
    return SudokuValidator.validate(grid, rules).violations().stream()
        .anyMatch(violation -> violation.rule() == type);
  }

  @ParameterizedTest
  @MethodSource("clueTypes")
  void aClueIsBrokenOnAFullGridJustWhenItFailsAndNeverWhileItCanHold(Rule type) {
    Set<Boolean> seen = new HashSet<>();
    for (int seed = 0; seed < 60; seed++) {
      Scene scene = Scene.of(seed, type == Rule.ENTROPIC);
      int size = scene.layout.size();
      Grid grid = seed % 3 == 0
          ? Grids.of(size, (row, col) -> 1 + scene.random.nextInt(size))
          : scene.solution;
      Clue clue = seed % 2 == 0 ? scene.clues.keptBy(grid, type) : scene.clues.of(type);
      Rules rules = scene.layout.withClue(clue);
      boolean holds = scene.clues.holds(clue, grid);
      seen.add(holds);
      assertEquals(!holds, isBroken(grid, rules, type), clue + " on " + grid);
      // A sandwich with a crust twice has no meaning to keep.
      if (!holds || (type == Rule.SANDWICH && seed % 3 == 0)) continue;
      // Only a grid with repeats can keep a clue whose value no Sudoku has.
      if (seed % 3 == 0 && isBroken(Grids.empty(size), rules, type)) continue;
      for (double share : new double[] {0.3, 0.6, 0.9}) {
        assertFalse(
            isBroken(thinned(grid, share, scene.random), rules, type), clue + " on " + grid);
      }
    }
    assertEquals(Set.of(true, false), seen);
  }

  /** With no cell listed twice, these types say "broken" as soon as no digits can satisfy them. */
  @ParameterizedTest
  @EnumSource(
      names = {
        "MODULAR",
        "NABNER",
        "ZIPPER",
        "DOUBLE_ARROW",
        "LOCKOUT",
        "SKYSCRAPER",
        "NUMBERED_ROOM"
      })
  void anUnfinishedClueIsBrokenJustWhenNoDigitsCanSatisfyIt(Rule type) {
    for (int seed = 0; seed < 200; seed++) {
      Scene scene = Scene.of(seed, false);
      Clue clue = scene.clues.of(type);
      if (Set.copyOf(clue.cells()).size() < clue.cells().size()) continue;
      int size = scene.layout.size();
      Grid grid =
          thinned(Grids.of(size, (row, col) -> 1 + scene.random.nextInt(size)), 0.6, scene.random);
      assertEquals(
          !canBeSatisfied(clue, grid, scene.clues),
          isBroken(grid, scene.layout.withClue(clue), type),
          clue + " on " + grid);
    }
  }

  private static boolean canBeSatisfied(Clue clue, Grid grid, RandomClues oracle) {
    for (int cell : Cell.positions(clue.cells(), grid.size(), "The clue")) {
      if (grid.isFilled(cell)) continue;
      return IntStream.rangeClosed(1, grid.size())
          .anyMatch(digit -> canBeSatisfied(clue, grid.withAt(cell, digit), oracle));
    }
    return oracle.holds(clue, grid);
  }

  @ParameterizedTest
  @MethodSource("clueTypes")
  void theSearchAgreesWithBruteForceOnEachType(Rule type) {
    for (int seed = 0; seed < 20; seed++) {
      Scene scene = Scene.of(seed, type == Rule.ENTROPIC);
      List<Clue> clues = new ArrayList<>();
      for (int i = 0; i <= seed % 2; i++) clues.add(scene.clues.keptBy(scene.solution, type));
      if (seed % 7 == 0) clues.add(scene.clues.of(type));
      scene.assertSearchAgrees(clues, scene.layout);
    }
  }

  @Test
  void theSearchAgreesWithBruteForceOnMixedTypes() {
    List<Rule> types = clueTypes().toList();
    for (int seed = 0; seed < 100; seed++) {
      Scene scene = Scene.of(seed, seed % 2 == 0);
      List<Clue> clues = scene
          .random
          .ints(2 + seed % 5, 0, types.size())
          .mapToObj(types::get)
          .filter(type -> type != Rule.ENTROPIC || scene.layout.size() == 6)
          .map(type -> scene.clues.keptBy(scene.solution, type))
          .toList();
      Rules caged = scene.layout.withCage(
          scene.solution.at(0) + scene.solution.at(1), Grids.cells("r1c1", "r1c2"));
      scene.assertSearchAgrees(clues, seed % 3 == 0 ? caged : scene.layout);
    }
  }

  @ParameterizedTest
  @MethodSource("gridWideRules")
  void theSearchAgreesWithBruteForceOnEachGridWideRule(Rule rule) {
    int solvable = 0;
    for (int seed = 0; seed < 5; seed++) {
      Scene scene = Scene.of(seed, false);
      int size = scene.layout.size();
      Rules rules = scene.layout.withGridWide(rule);
      // Dots and XVs excuse the pairs that would break the negative rules.
      for (Violation pair : SudokuValidator.validate(scene.solution, rules).violations()) {
        Cell a = pair.cells().get(0);
        Cell b = pair.cells().get(1);
        int total = scene.solution.get(a.row(), a.col()) + scene.solution.get(b.row(), b.col());
        if (rule == Rule.NON_CONSECUTIVE) rules = rules.withClue(Clue.difference(a, b, 1));
        if (rule == Rule.NON_DOUBLE) rules = rules.withClue(Clue.ratio(b, a, 2));
        if (rule == Rule.NON_XV) rules = rules.withClue(Clue.xv(a, b, total));
      }
      Grid puzzle = Grids.of(
          size,
          (row, col) -> row == 0 || (size == 6 && row == 1) ? scene.solution.get(row, col) : 0);
      List<Grid> all = BruteForce.solutions(puzzle, rules);
      solvable += all.isEmpty() ? 0 : 1;
      BruteForce.assertSearchFinds(all, puzzle, rules, scene.random);
    }
    assertTrue(solvable > 0);
  }

  /** Sums of many cells take other paths at large sizes, where brute force is out of reach. */
  @Test
  void cluesThatALargeSolutionKeepsNeverLoseIt() {
    for (int side : new int[] {3, 4, 5}) {
      Random random = new Random(side);
      Rules rules = Rules.ofSize(side * side);
      Grid solution = Grids.relabelled(Grids.patterned(side, side), random);
      RandomClues clues = new RandomClues(rules, random);
      for (Rule type :
          clueTypes().filter(type -> type != Rule.ENTROPIC || side == 3).toList()) {
        Clue clue = clues.keptBy(solution, type);
        if (clues.holds(clue, solution)) rules = rules.withClue(clue);
      }
      for (double share : new double[] {0, 0.2, 0.5}) {
        int[] sets = new Solvers(rules, () -> false)
            .general()
            .deduce(thinned(solution, share, random).values);
        assertEquals(
            solution.values.length,
            IntStream.range(0, sets.length)
                .filter(cell -> (sets[cell] & solution.digitAt(cell)) != 0)
                .count());
      }
    }
  }
}
