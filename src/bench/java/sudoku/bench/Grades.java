package sudoku.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.grade.RandomPuzzle;
import sudoku.io.SudokuText;

/**
 * Times the packaged command's {@code --grade} and qqwing's {@code --stats}, each as a whole process,
 * on 100,000 puzzles. They are those of a file whose lines start with 81 cells, over and over, and
 * each time in a new disguise. So it also counts how often a disguise changes a grade. Run {@code mvn
 * package} first.
 */
public final class Grades {
  private static final int PUZZLES = 100_000;
  private static final int ROUNDS = 3;

  private Grades() {}

  public static void main(String[] args) throws Exception {
    List<RandomPuzzle> originals = Files.readAllLines(Path.of(args[0])).stream()
        .filter(line -> line.matches("[.0-9]{81}.*"))
        .map(line -> SudokuText.classic().grid(line.substring(0, 81)))
        .map(givens -> new RandomPuzzle(givens, Rules.classic()))
        .toList();
    Random random = new Random(1);
    List<String> bank = new ArrayList<>();
    for (int i = 0; i < PUZZLES; i++)
      bank.add(line(originals.get(i % originals.size()).disguised(random).givens()));
    Files.write(Command.BANK, bank);

    Samples ours = new Samples();
    Samples theirs = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      Command.run(theirs, "qqwing", "--solve", "--stats");
      printed("Difficulty: ");
      Command.run(ours, Command.JAVA, "-jar", Command.JAR, "analyze", "--grade");
    }
    Command.compare(PUZZLES, ours, theirs);

    List<String> grades = printed("Difficulty: ");
    int changed = 0;
    for (int i = 0; i < PUZZLES; i++) {
      if (!grades.get(i).equals(grades.get(i % originals.size()))) changed++;
    }
    System.out.println("A disguise changed the level, rating or technique of " + changed + ".");
  }

  /** What follows a label in the last output, which must have it for every puzzle. */
  private static List<String> printed(String label) throws Exception {
    try (Stream<String> lines = Files.lines(Command.OUTPUT)) {
      List<String> values = lines
          .filter(line -> line.contains(label))
          .map(line -> line.substring(line.indexOf(label)))
          .toList();
      if (values.size() == PUZZLES) return values;
    }
    throw new IllegalStateException("Not all were graded. See " + Command.OUTPUT);
  }

  private static String line(Grid grid) {
    StringBuilder line = new StringBuilder();
    for (int[] row : grid.toRows()) {
      for (int digit : row) line.append(digit);
    }
    return line.toString().replace('0', '.');
  }
}
