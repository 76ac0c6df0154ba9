package sudoku.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Times the packaged command in a heap of 128 MB: on a million puzzles in several layouts, and with
 * {@code --duplicates}. The first argument is a file whose lines are {@code puzzle:1:solution}. Any
 * others are the jars of releases, which take turns with today's. Run {@code mvn package} first.
 */
public final class LargeBanks {
  private static final int PUZZLES = 1_000_000;
  private static final int PUZZLES_FOR_DUPLICATES = 100_000;
  private static final int ROUNDS = 3;
  private static final String TODAY = "target/sudoku-validator.jar";
  private static final Path BANK = Path.of("target/bench/bank.txt");
  private static final Path OUTPUT = Path.of("target/bench/output.txt");

  /** How a bank is written. In a record, ID, PUZZLE and KEY stand for those. */
  private record Layout(String name, String start, String record, String between, String end) {}

  private static final String SITE_ITEM = """
      {"id": "ID", "date": "2026-03-01T12:00:00Z", "level": "hard", "puzzle": "PUZZLE", "solution": "KEY"}""";

  private static final Layout BARE = new Layout("Bare lines", "", "PUZZLE", "\n", "\n");
  private static final List<Layout> LAYOUTS = List.of(
      BARE,
      new Layout("Ids and ratings", "", "ID PUZZLE  7.2", "\n", "\n"),
      new Layout("CSV with keys", "id,puzzle,solution\n", "ID,PUZZLE,KEY", "\n", "\n"),
      new Layout("JSON objects", "{\"items\": [", "{\"puzzle\": \"PUZZLE\"}", ",\n", "]}"),
      new Layout("A site's JSON", "{\"hard\": [", SITE_ITEM, ",\n", "]}"));

  private LargeBanks() {}

  public static void main(String[] args) throws Exception {
    List<String> sources = Files.readAllLines(Path.of(args[0]));
    List<String> jars = new ArrayList<>(List.of(args));
    jars.set(0, TODAY);
    for (Layout layout : LAYOUTS) {
      write(layout, sources, PUZZLES);
      compare(layout.name(), jars, PUZZLES, List.of());
    }
    write(BARE, sources, PUZZLES_FOR_DUPLICATES);
    compare("Duplicates", List.of(TODAY), PUZZLES_FOR_DUPLICATES, List.of("--duplicates"));
  }

  private static void write(Layout layout, List<String> sources, int count) throws IOException {
    try (Writer out = Files.newBufferedWriter(BANK)) {
      out.write(layout.start());
      for (int i = 0; i < count; i++) {
        String[] fields = sources.get(i % sources.size()).split(":", -1);
        if (i > 0) out.write(layout.between());
        out.write(layout
            .record()
            .replace("ID", "p" + i)
            .replace("PUZZLE", fields[0])
            .replace("KEY", fields[2]));
      }
      out.write(layout.end());
    }
  }

  private static void compare(String name, List<String> jars, int count, List<String> options)
      throws Exception {
    List<Samples> millis = jars.stream().map(jar -> new Samples()).toList();
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < jars.size(); i++) analyze(jars.get(i), options, count, millis.get(i));
    }
    System.out.printf("%-16s %,9d puzzles", name, count);
    for (int i = 0; i < jars.size(); i++) {
      System.out.printf(
          " | %s: %4.1f s", Path.of(jars.get(i)).getFileName(), millis.get(i).median() / 1000);
    }
    System.out.println();
  }

  private static void analyze(String jar, List<String> options, int count, Samples millis)
      throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, "-Xmx128m", "-jar", jar, "analyze", BANK.toString()));
    command.addAll(options);
    long start = System.nanoTime();
    new ProcessBuilder(command)
        .redirectOutput(OUTPUT.toFile())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start()
        .waitFor();
    millis.addMillisSince(start);
    if (!Files.readString(OUTPUT).contains("Checked " + count + " puzzles"))
      throw new IllegalStateException(jar + " did not check them all. See " + OUTPUT);
  }
}
