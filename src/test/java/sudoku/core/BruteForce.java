package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.Grids;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Progress.Outlook;

/** The search's oracle: tries every digit in every empty cell, with the validator as the only judge. */
final class BruteForce {
  private static final Budget ENDLESS = () -> false;

  private BruteForce() {}

  static List<Grid> solutions(Grid puzzle, Rules rules) {
    List<Grid> found = new ArrayList<>();
    fill(puzzle, rules, 0, found);
    return found;
  }

  private static void fill(Grid grid, Rules rules, int cell, List<Grid> found) {
    if (cell < grid.values.length && grid.at(cell) != 0) {
      fill(grid, rules, cell + 1, found);
    } else if (SudokuValidator.validate(grid, rules).violations().isEmpty()) {
      if (cell == grid.values.length) found.add(grid);
      for (int digit = 1; digit <= grid.size() && cell < grid.values.length; digit++) {
        fill(grid.with(cell, digit), rules, cell + 1, found);
      }
    }
  }

  /** Holds the search against all of a puzzle's solutions: each of them, their count, and mistakes. */
  static void assertSearchFinds(List<Grid> all, Grid puzzle, Rules rules, Random random) {
    int size = puzzle.size();
    List<Grid> found = new Solvers(rules, ENDLESS)
        .general().solve(puzzle.values, Integer.MAX_VALUE).stream()
            .map(values -> new Grid(size, values))
            .toList();
    assertEquals(all.size(), found.size());
    assertEquals(new HashSet<>(all), new HashSet<>(found));
    assertEquals(
        List.of(Solutions.NONE, Solutions.UNIQUE, Solutions.MULTIPLE).get(Math.min(2, all.size())),
        PuzzleAnalyzer.analyze(puzzle, rules, ENDLESS).solutions());
    if (all.isEmpty()) return;

    int gaps = 1 + random.nextInt(8);
    Grid grid = Grids.of(
        size,
        (row, col) -> puzzle.get(row, col) == 0 && random.nextInt(gaps) == 0
            ? 1 + random.nextInt(size)
            : puzzle.get(row, col));
    List<Integer> filled =
        IntStream.range(0, size * size).filter(i -> grid.at(i) != 0).boxed().toList();
    boolean solvable = all.stream()
        .anyMatch(solution -> filled.stream().allMatch(i -> solution.at(i) == grid.at(i)));
    List<Cell> mistakes = filled.stream()
        .filter(i -> all.stream().noneMatch(solution -> solution.at(i) == grid.at(i)))
        .map(i -> Cell.at(i, size))
        .toList();
    assertEquals(
        new Progress(solvable ? Outlook.SOLVABLE : Outlook.UNSOLVABLE, mistakes, true),
        PuzzleAnalyzer.findMistakes(grid, puzzle, rules, ENDLESS));
  }
}
