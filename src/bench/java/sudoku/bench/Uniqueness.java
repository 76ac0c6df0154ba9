package sudoku.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import sudoku.Grids;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Budget;
import sudoku.core.Grid;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.Rules;
import sudoku.judge.SudokuJudge;

/** Counts the proper puzzles in files whose lines start with 81 cells, here and with qqwing. */
public final class Uniqueness {
  private static final int ROUNDS = 5;

  private Uniqueness() {}

  public static void main(String[] files) throws Exception {
    for (String file : files) {
      List<String> lines = Files.readAllLines(Path.of(file)).stream()
          .filter(line -> line.matches("[.0-9]{81}.*"))
          .map(line -> line.substring(0, 81))
          .toList();
      List<Grid> puzzles = lines.stream().map(Grids::drawn).toList();
      Path input = Files.write(Path.of("target/bench/puzzles.txt"), lines);
      Samples ours = new Samples();
      Samples asRequests = new Samples();
      Samples theirs = new Samples();
      for (int round = 0; round < ROUNDS; round++) {
        long start = System.nanoTime();
        long unique = puzzles.stream().filter(Uniqueness::isUnique).count();
        ours.addMillisSince(start);

        start = System.nanoTime();
        lines.forEach(new SudokuJudge()::analyze);
        asRequests.addMillisSince(start);

        start = System.nanoTime();
        Process qqwing = new ProcessBuilder("qqwing", "--solve", "--count-solutions", "--one-line")
            .redirectInput(input.toFile())
            .start();
        String output = new String(qqwing.getInputStream().readAllBytes(), UTF_8);
        theirs.addMillisSince(start);
        if (unique != output.lines().filter(line -> line.contains("is unique")).count()) {
          throw new IllegalStateException("The two disagree on " + file);
        }
      }
      System.out.printf(
          "%s, %d puzzles: ours %.0f ms (first round %.0f, as requests %.0f), qqwing %.0f ms, %.1fx faster%n",
          Path.of(file).getFileName(),
          puzzles.size(),
          ours.median(),
          ours.first(),
          asRequests.median(),
          theirs.median(),
          theirs.median() / ours.median());
    }
  }

  private static boolean isUnique(Grid puzzle) {
    return PuzzleAnalyzer.analyze(puzzle, Rules.classic(), Budget.of(Duration.ofSeconds(1)))
            .solutions()
        == Solutions.UNIQUE;
  }
}
