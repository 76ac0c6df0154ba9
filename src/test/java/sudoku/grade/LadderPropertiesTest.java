package sudoku.grade;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.core.Grid;

class LadderPropertiesTest {
  private static final List<Named<List<RandomPuzzle>>> BANKS = List.of(
      bank("6×6", 150, 6, RandomPuzzle::withBoxes),
      bank("8×8", 60, 8, RandomPuzzle::withBoxes),
      bank("9×9", 300, 9, RandomPuzzle::withBoxes),
      bank("12×12", 30, 12, RandomPuzzle::withBoxes),
      bank("6×6 jigsaws", 150, 6, RandomPuzzle::withRegions),
      bank("9×9 jigsaws", 40, 9, RandomPuzzle::withRegions));

  static List<Named<List<RandomPuzzle>>> banks() {
    return BANKS;
  }

  private static Named<List<RandomPuzzle>> bank(
      String name, int count, int size, BiFunction<Integer, Random, RandomPuzzle> maker) {
    Random random = new Random(size);
    return Named.of(
        name, Stream.generate(() -> maker.apply(size, random)).limit(count).toList());
  }

  /** Tries the techniques in any order, since the ladder would seldom reach the later ones. */
  @ParameterizedTest
  @MethodSource("banks")
  void noTechniqueRemovesADigitOfTheSolution(List<RandomPuzzle> bank) {
    Random random = new Random(1);
    List<Technique> ladder = List.of(Technique.values());
    Set<Technique> idle = EnumSet.allOf(Technique.class);
    for (RandomPuzzle puzzle : bank) {
      Grid solution = puzzle.solution();
      PencilMarks marks = new PencilMarks(puzzle.givens(), Units.of(puzzle.rules()));
      Step step = new Step(marks);
      for (int tries = 0; tries < 400 && !marks.isFull(); tries++) {
        Technique technique = ladder.get(random.nextInt(ladder.size()));
        technique.deduction.find(marks, step);
        if (step.isEmpty()) continue;
        idle.remove(technique);
        step.take();
        assertTrue(allows(marks, solution), () -> technique + " goes wrong in " + puzzle);
      }
    }
    assertEquals(Set.of(), idle, "These techniques were never put to the test");
  }

  @ParameterizedTest
  @MethodSource("banks")
  void aDisguiseChangesNothingOfTheGrade(List<RandomPuzzle> bank) {
    Random random = new Random(2);
    for (RandomPuzzle puzzle : bank) {
      Difficulty difficulty = grade(puzzle);
      for (int i = 0; i < 3; i++) {
        assertEquals(difficulty, grade(puzzle.disguised(random)), puzzle::toString);
      }
    }
  }

  private static Difficulty grade(RandomPuzzle puzzle) {
    return Grader.grade(puzzle.givens(), puzzle.rules(), () -> false).orElseThrow();
  }

  /** Whether each cell still has its true digit as a candidate, or else its units all have it. */
  private static boolean allows(PencilMarks marks, Grid solution) {
    int size = solution.size();
    for (int cell = 0; cell < size * size; cell++) {
      int digit = 1 << (solution.get(cell / size, cell % size) - 1);
      for (int kind = 0; kind < Units.KINDS; kind++) {
        boolean missing = Bits.isWithin(digit, marks.missing(marks.units.around(cell, kind)));
        if (missing != Bits.isWithin(digit, marks.candidates(cell))) return false;
      }
    }
    return true;
  }
}
