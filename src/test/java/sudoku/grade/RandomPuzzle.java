package sudoku.grade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import sudoku.Grids;
import sudoku.core.Analysis;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Box;
import sudoku.core.Cell;
import sudoku.core.Grid;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.Rules;

/** A puzzle with one solution, for tests and benchmarks. */
public record RandomPuzzle(Grid givens, Rules rules) {
  /** A puzzle with boxes, which needs every one of its givens. */
  static RandomPuzzle withBoxes(int size, Random random) {
    Rules rules = Rules.ofSize(size);
    return thinned(anySolution(rules, random), rules, random);
  }

  /** The same, after boxes have traded cells that hold the same digit. */
  static RandomPuzzle withRegions(int size, Random random) {
    Grid solution = anySolution(Rules.ofSize(size), random);
    int[][] regions = Rules.ofSize(size).regions();
    for (int trades = 0; trades < size; ) {
      Cell one = new Cell(random.nextInt(size), random.nextInt(size));
      Cell other = new Cell(random.nextInt(size), random.nextInt(size));
      if (solution.get(one.row(), one.col()) != solution.get(other.row(), other.col())) continue;
      int region = regions[one.row()][one.col()];
      regions[one.row()][one.col()] = regions[other.row()][other.col()];
      regions[other.row()][other.col()] = region;
      trades++;
    }
    return thinned(solution, Rules.ofRegions(regions), random);
  }

  Grid solution() {
    return analyze(givens.toRows(), rules).solution().orElseThrow();
  }

  /** The same puzzle relabelled, with its lines shuffled, and half of the time transposed. */
  public RandomPuzzle disguised(Random random) {
    int size = givens.size();
    Box box = rules.box().orElse(new Box(1, size));
    List<Integer> rows = shuffledLines(size, box.rows(), random);
    List<Integer> cols = shuffledLines(size, box.cols(), random);
    boolean transposed = random.nextBoolean();
    IntBinaryOperator row = (r, c) -> rows.get(transposed ? c : r);
    IntBinaryOperator col = (r, c) -> cols.get(transposed ? r : c);

    Grid relabelled = Grids.relabelled(givens, random);
    Grid moved =
        Grids.of(size, (r, c) -> relabelled.get(row.applyAsInt(r, c), col.applyAsInt(r, c)));
    if (rules.box().isPresent()) {
      Rules turned = Rules.ofBoxes(/* rows= */ box.cols(), /* cols= */ box.rows());
      return new RandomPuzzle(moved, transposed ? turned : rules);
    }
    int[][] labels = rules.regions();
    Grid regions = Grids.of(size, (r, c) -> labels[row.applyAsInt(r, c)][col.applyAsInt(r, c)]);
    return new RandomPuzzle(moved, Rules.ofRegions(regions.toRows()));
  }

  /** Shuffles groups of lines, and the lines within each. */
  private static List<Integer> shuffledLines(int size, int width, Random random) {
    List<Integer> lines = new ArrayList<>();
    for (int group : shuffled(size / width, random)) {
      for (int line : shuffled(width, random)) lines.add(group * width + line);
    }
    return lines;
  }

  /** Fills cells at random, each with a digit that leaves a solution, until only one is left. */
  private static Grid anySolution(Rules rules, Random random) {
    int size = rules.size();
    int[][] rows = new int[size][size];
    for (int cell = 0; ; cell++) {
      for (int digit : shuffled(size, random)) {
        rows[cell / size][cell % size] = digit + 1;
        Analysis analysis = analyze(rows, rules);
        if (analysis.solutions() == Solutions.UNIQUE) return analysis.solution().orElseThrow();
        if (analysis.solutions() == Solutions.MULTIPLE) break;
      }
    }
  }

  private static RandomPuzzle thinned(Grid solution, Rules rules, Random random) {
    int size = rules.size();
    int[][] rows = solution.toRows();
    for (int cell : shuffled(size * size, random)) {
      rows[cell / size][cell % size] = Grid.EMPTY;
      if (analyze(rows, rules).solutions() == Solutions.UNIQUE) continue;
      rows[cell / size][cell % size] = solution.get(cell / size, cell % size);
    }
    return new RandomPuzzle(Grid.of(rows), rules);
  }

  private static Analysis analyze(int[][] rows, Rules rules) {
    return PuzzleAnalyzer.analyze(Grid.of(rows), rules, () -> false);
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }
}
