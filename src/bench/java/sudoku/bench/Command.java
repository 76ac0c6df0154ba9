package sudoku.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the packaged command and qqwing, each as a whole process, on 100,000 puzzles. They are those
 * of a file whose lines start with 81 cells, repeated. Run {@code mvn package} first.
 */
public final class Command {
  private static final int PUZZLES = 100_000;
  private static final int ROUNDS = 3;
  static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String JAR = "target/sudoku-validator.jar";
  static final Path BANK = Path.of("target/bench/bank.txt");
  static final Path OUTPUT = Path.of("target/bench/output.txt");

  private Command() {}

  public static void main(String[] args) throws Exception {
    List<String> puzzles = Files.readAllLines(Path.of(args[0])).stream()
        .filter(line -> line.matches("[.0-9]{81}.*"))
        .map(line -> line.substring(0, 81))
        .toList();
    Files.write(
        BANK,
        IntStream.range(0, PUZZLES)
            .mapToObj(i -> puzzles.get(i % puzzles.size()))
            .toList());
    Samples ours = new Samples();
    Samples theirs = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      run(theirs, "qqwing", "--solve", "--count-solutions", "--one-line");
      long unique;
      try (Stream<String> lines = Files.lines(OUTPUT)) {
        unique = lines.filter(line -> line.contains("is unique")).count();
      }
      run(ours, JAVA, "-jar", JAR, "analyze", BANK.toString());
      if (!Files.readString(OUTPUT).contains(PUZZLES + " puzzles: " + unique + " passed")) {
        throw new IllegalStateException("The two disagree. See " + OUTPUT);
      }
    }
    compare(PUZZLES, ours, theirs);
  }

  static void compare(int puzzles, Samples ours, Samples theirs) {
    System.out.printf(
        "%d puzzles on %d cores: ours %.0f ms, qqwing %.0f ms, %.1fx faster%n",
        puzzles,
        Runtime.getRuntime().availableProcessors(),
        ours.median(),
        theirs.median(),
        theirs.median() / ours.median());
  }

  /** Times a process that reads {@link #BANK} and writes {@link #OUTPUT}. */
  static void run(Samples samples, String... command) throws Exception {
    long start = System.nanoTime();
    new ProcessBuilder(command)
        .redirectInput(BANK.toFile())
        .redirectOutput(OUTPUT.toFile())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start()
        .waitFor();
    samples.addMillisSince(start);
  }
}
